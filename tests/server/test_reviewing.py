RUST, BLIGHT = "maize/common-rust", "tomato/late-blight"
NEW = {"id": "teff/rust", "name": "Teff rust", "kind": "disease", "symptoms": ["Brown pustules on leaves."]}


def queue(api):
    return api.get("/v1/review/queue").json()


def test_a_reviewed_case_with_consent_is_cited_by_the_next_diagnosis(api, open_case, photo):
    path = photo("Corn rust leaf", 3)
    url = open_case(api, path, consent="true", contributor="Amina", licence="cc0-1.0")
    assert queue(api)["cases"] == []
    api.post(f"{url}/dispute", json={"note": "Looks odd"})
    assert [(case["waiting"], case["dispute"]["note"]) for case in queue(api)["cases"]] == [
        ("disputed", "Looks odd")
    ]
    case = api.post(f"{url}/review", json={"decision": "confirm", "by": "Grace"}).json()
    (made,) = case["references"]
    assert (case["review"]["condition_id"], queue(api)["cases"]) == (RUST, [])

    again = api.post("/v1/assessments", files={"photos": path.read_bytes()})
    nearest = next(item for item in again.json()["evidence"] if item["kind"] == "reference")["data"]
    assert [nearest[key] for key in ("id", "contributor", "licence", "approved_by")] == [
        made,
        "Amina",
        "CC0-1.0",
        "Grace",
    ]
    assert case["id"] not in again.text + api.get("/v1/changes").text
    assert api.get(f"/v1/references/{made}/photo").headers["content-type"] == "image/jpeg"


def test_references_follow_the_label_and_the_consent(api, agronomist, open_case, picture):
    url = open_case(api, picture())

    def mine(state):
        return [
            r.condition_id for r in agronomist.library.references(state=state) if r.contributor == "Amina"
        ]

    def review(**decision):
        return api.post(f"{url}/review", json={"decision": "correct", "by": "Grace"} | decision)

    assert queue(api)["cases"] == []
    api.post(f"{url}/send")
    assert queue(api)["cases"][0]["waiting"] == "abstained"
    for mistake in ({}, {"condition_id": "teff/rust"}, {"condition_id": RUST, "photos": [1]}):
        assert review(**mistake).status_code == 422
    assert review(condition_id=RUST, by=None).status_code == 422
    assert review(condition_id=RUST).json()["references"] == []

    (pending,) = api.put(f"{url}/consent", json={"contributor": "Amina"}).json()["references"]
    assert (mine("approved"), [entry["id"] for entry in queue(api)["references"]]) == ([], [pending])
    decision = {"decision": "correct", "condition_id": BLIGHT, "by": "Grace"}
    assert api.post(f"/v1/references/{pending}/review", json=decision).json()["state"] == "approved"
    assert api.post(f"/v1/references/{pending}/review", json=decision).status_code == 409
    assert (mine("approved"), mine("pending")) == ([BLIGHT], [])
    case = api.get(url).json()
    assert (case["label"]["condition_id"], case["review"]["condition_id"]) == (BLIGHT, BLIGHT)

    (made,) = review(condition_id=RUST).json()["references"]
    assert review(condition_id=RUST).json()["references"] == [made]
    assert mine("approved") == [RUST]
    twin = open_case(api, picture(), consent="true", contributor="Bo")
    same = api.post(f"{twin}/review", json={"decision": "correct", "condition_id": RUST, "by": "Grace"})
    assert (same.json()["references"], mine("approved")) == ([], [RUST])

    revision = agronomist.library.revision
    assert api.delete(f"{url}/consent").json()["references"] == []
    assert (mine("approved"), api.get(f"/v1/references/{made}/photo").status_code) == ([], 404)
    assert agronomist.library.revision != revision


def test_a_pending_reference_is_a_reviewers_alone(start_api, open_case, picture):
    api = start_api(user_tokens=["u" * 16], reviewer_tokens=["Grace:" + "r" * 16])
    api.headers["Authorization"], as_user = "Bearer " + "r" * 16, {"Authorization": "Bearer " + "u" * 16}
    url = open_case(api, picture())
    api.post(f"{url}/review", json={"decision": "correct", "condition_id": RUST})
    (pending,) = api.put(f"{url}/consent", json={"contributor": "Amina"}).json()["references"]
    photo = f"/v1/references/{pending}/photo"
    assert (api.get(photo).status_code, api.get(photo, headers=as_user).status_code) == (200, 404)
    rejected = api.post(f"/v1/references/{pending}/review", json={"decision": "reject", "by": "Mallory"})
    assert (rejected.json()["state"], rejected.json()["photo"]) == ("removed", None)
    newest, older = api.get("/v1/changes", params={"limit": 2}).json()
    assert (newest["action"], newest["by"]) == ("reject", "Grace")
    assert api.get("/v1/changes", params={"limit": 1, "before": newest["id"]}).json() == [older]
    assert api.post(f"{url}/review", json={"decision": "confirm"}).json()["references"] == []


def decide(client, url, decision, condition_id=None, **more):
    return client.post(f"{url}/review", json={"decision": decision, "condition_id": condition_id} | more)


def test_a_stale_decision_conflicts_and_erases_nothing(team, open_case, picture):
    url = open_case(team.amina, picture(), consent="true", contributor="Amina")
    read = team.amina.post(f"{url}/send", json={}).json()["revision"]
    decided = decide(team.grace, url, "correct", RUST, revision=read).json()
    for quoted in ({"revision": read}, {}):
        assert decide(team.hassan, url, "dismiss", **quoted).status_code == 409
        assert decide(team.hassan, url, "correct", BLIGHT, **quoted).status_code == 409
    assert team.grace.get(url).json() == decided
    assert len(decided["references"]) == 1

    again = team.amina.post(f"{url}/dispute", json={}).json()["revision"]
    assert decide(team.hassan, url, "correct", BLIGHT, revision=read).status_code == 409
    assert decide(team.hassan, url, "correct", BLIGHT, revision=again).status_code == 200
    log = [(c["by"], c["detail"]["conditions"]) for c in changes(team, "review")]
    assert log == [("Hassan", [BLIGHT]), ("Grace", [RUST])]


def changes(team, *actions):
    return [change for change in team.grace.get("/v1/changes").json() if change["action"] in actions]


def test_all_that_follows_a_correction_rests_on_it(team, open_case, photo):
    right = "maize/northern-leaf-blight"
    url = open_case(team.amina, photo("Corn rust leaf", 3), consent="true", contributor="Amina")
    team.amina.post(f"{url}/follow-ups", json={"question": "What can I spray?"})
    asked = team.amina.get(url).json()["turns"][1]["assessment"]["treatment"]
    case = decide(team.grace, url, "correct", right).json()
    assert [turn["overruled"] for turn in case["turns"]] == [True, True]
    assert asked["status"] != case["turns"][1]["assessment"]["treatment"]["status"] == "not_requested"
    (row,) = team.amina.get("/v1/cases").json()
    assert (row["condition_id"], row["summary"]) == (right, case["verdict"]["summary"])
    assert team.amina.get(f"{url}/photos/0/heatmap").json()["condition_id"] == right
    later = team.amina.post(f"{url}/follow-ups", json={"question": "How do I manage it?"}).json()
    for answer in (case["verdict"], later):
        cited = {item["id"] for item in answer["evidence"]}
        assert (f"card:{right}" in cited, f"card:{RUST}" in cited) == (True, False)

    for decision in ("confirm", "dismiss"):
        team.amina.post(f"{url}/dispute", json={"note": "Still unsure"})
        assert queue(team.hassan)["cases"][0]["label"] == case["label"]
        again = decide(team.hassan, url, decision).json()
        assert (again["label"]["condition_id"], again["references"]) == (right, case["references"])
        assert [turn["overruled"] for turn in again["turns"]] == [True, True, False]
    assert team.grace.get(f"/v1/references/{case['references'][0]}").json()["approved_by"] == "Grace"


def test_one_photo_under_two_labels_is_noticed(team, open_case, picture):
    one, other = (open_case(team.bo, picture(), consent="true", contributor="Bo") for _ in range(2))
    decide(team.grace, one, "correct", RUST).raise_for_status()
    refused = decide(team.hassan, other, "correct", BLIGHT)
    assert (refused.status_code, refused.json()["code"], refused.json()["labels"]) == (
        409,
        "two_labels",
        [RUST],
    )
    stored = team.service.cases.get(other.rpartition("/")[2])
    assert (stored.review, stored.references) == (None, [])
    assert len(decide(team.hassan, other, "correct", BLIGHT, both_labels=True).json()["references"]) == 1


def test_sharing_is_logged_under_the_token_and_not_the_credit(team, open_case, picture):
    url = open_case(team.amina, picture())
    decide(team.grace, url, "correct", RUST)
    team.amina.put(f"{url}/consent", json={"contributor": "Hassan"})
    team.amina.delete(f"{url}/consent")
    assert [change["by"] for change in changes(team, "share", "remove")] == ["Amina", "Amina"]


def test_a_second_or_outdated_proposal_conflicts(team):
    url = f"/v1/cards/{BLIGHT}"
    read = team.amina.get(url).json()

    def propose(client, line):
        card = read["card"] | {"management": [line]}
        return client.put(f"{url}/proposal", json={"card": card, "based_on": read["version"]})

    pending = propose(team.amina, "Remove sick plants near the zorblat.").json()["pending"]
    assert pending["doubts"] == [{"field": "management", "kind": "word", "text": "zorblat"}]
    assert propose(team.bo, "Stake the plants.").status_code == 409
    assert queue(team.grace)["cards"][0]["pending"] == pending
    team.grace.post(f"{url}/review", json={"decision": "approve", "change": pending["change"]})
    assert propose(team.bo, "Stake the plants.").status_code == 409


def test_a_new_card_takes_effect_only_on_sign_off(api):
    def propose(**changes):
        body = {"card": NEW | changes, "by": "Amina"}
        return api.put("/v1/cards/teff/rust/proposal", json=body).json()["pending"]

    def decide(decision, pending):
        body = {"decision": decision, "change": pending["change"], "by": "Grace"}
        return api.post("/v1/cards/teff/rust/review", json=body)

    def answers():
        return api.post("/v1/assessments", data={"condition": "teff/rust"}).status_code == 200

    first = propose(review={"written_by": "person", "reviewed_by": "A famous expert"})
    assert first["card"]["review"] == {"written_by": "person", "reviewed_by": None}
    assert not answers()
    second = propose(name="Leaf rust")
    assert [card["id"] for card in queue(api)["cards"]] == ["teff/rust"]
    assert decide("approve", first).status_code == 409
    assert "reviewed by Grace" in decide("approve", second).json()["standing"]
    assert answers()
    assert "teff" in {crop["id"] for crop in api.get("/v1/crops").json()}
    (teff,) = api.get("/v1/coverage", params={"crop": "Teff"}).json()
    assert [condition["support"] for condition in teff["conditions"]] == ["description_only"]

    kept = decide("reject", propose(name="Wrong")).json()
    assert (kept["card"]["name"], kept["pending"]) == ("Leaf rust", None)
    actions = [change["action"] for change in api.get("/v1/changes").json()]
    assert actions[:5] == ["reject", "propose", "approve", "propose", "propose"]


def test_browsing_and_editing_a_shipped_card(api):
    found = api.get("/v1/cards", params={"crop": "Tomatoes", "q": "LATE blight"}).json()
    assert [card["id"] for card in found] == [BLIGHT]
    crops = {crop["id"]: crop for crop in api.get("/v1/crops").json()}
    assert crops["tomato"]["references"] > 0
    assert crops["tomato"]["has_risk_rules"]
    card = api.get(f"/v1/cards/{BLIGHT}").json()["card"]
    edit = {"card": card | {"management": ["Remove sick plants."]}, "by": "Amina"}
    view = api.put(f"/v1/cards/{BLIGHT}/proposal", json=edit).json()
    assert (view["card"], view["pending"]["card"]["review"]["written_by"]) == (card, "model")


def test_unsafe_cards_are_refused(api):
    for changes, words in [
        ({"management": ["Spray mancozeb at 2 g/L."]}, "management: 'mancozeb' is a pesticide product"),
        ({"look_alikes": [{"name": "Smut", "difference": "Clears with tebuconazole."}]}, "look_alikes: "),
        ({"symptoms": ["The grain is safe to eat."]}, "safe to eat"),
        ({"sources": [{"title": "Guide", "url": "javascript:alert(1)"}]}, "https://"),
        ({"symptoms": ["Spots. " * 4000]}, "shorten"),
        ({"name": ""}, "card.condition.name: "),
        ({"id": "teff/other"}, "card.id"),
    ]:
        reply = api.put("/v1/cards/teff/rust/proposal", json={"card": NEW | changes, "by": "Amina"})
        assert (reply.status_code, words in reply.json()["detail"]) == (422, True), reply.text
    assert queue(api)["cards"] == []
