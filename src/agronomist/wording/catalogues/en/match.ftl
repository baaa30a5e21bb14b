# What may be said of a photo's match with the library's references.
match-best = The photo best matches references labelled { match-label } (best similarity { match-similarity }).
match-unclear = The photo is closest to references labelled { match-label }, but the match is not clear (best similarity { match-similarity }).
match-label = { $healthy ->
        [yes] healthy { $crop }
       *[no] { $condition }
    }
match-similarity = { NUMBER($similarity, minimumFractionDigits: 2) }
match-rule-out = { $healthy ->
        [yes] To rule out a healthy leaf: { $difference }
       *[no] To rule out { $condition }: { $difference }
    }
match-other-crop = Check the crop: this applies only if the plant is { $crop }.
match-other-sign = Look for this sign of it: { LOWER($line) }

match-screening-only = Screening only: the library has just { $count ->
        [one] { $count } reference photo
       *[other] { $count } reference photos
    } to match this against, too few to rely on.
match-no-sick-photos = The library has no photos of { $crop } diseases or pests, so it can miss early ones.
match-no-healthy-photos = The library has no photos of { $crop } in good health to compare with.

# Why there is no diagnosis.
match-another-crop = It may be a crop that the library does not cover.
match-is-this = Is this { $crop }?
match-maybe-unpictured = The chance of a condition with no reference photos is { $percent }%, which is too high for a diagnosis.
match-leads = By the cards' descriptions, the likeliest on { $crop }: { OR($conditions) }.
match-leads-healthy = It fits the description of healthy { $crop } best, but early trouble can look the same.
match-cards-unread = Your own cards without photos took no part. { $cause }

# What to do next.
match-confirm = Confirm the signs on several plants before you act.
match-seems-unwell = If the plants seem unwell, photograph the worst leaf, and check the stems and roots.
match-show-sample = Show a sample to an extension officer or a plant clinic.
match-photograph-leaf = Take a photo of one affected leaf, filling the frame, in daylight.
match-photograph-closer = Take another photo of one affected leaf, filling the frame, in even daylight, and one of its underside.
match-check-crop = Check the crop's name, and that the photo is the right one.
match-separate-cases = Assess each plant or kind of damage as its own case; a crop can have several problems at once.
match-add-photos = { $door ->
        [terminal] To cover this crop, add labelled photos of it with `agronomist library add`.
       *[other] To cover this crop, ask whoever keeps the library to add labelled photos of it.
    }
match-name-crop = { $door ->
        [terminal] Say which crop it is, with `--crop` or in your question.
       *[other] Say which crop it is.
    }
match-check-leads = Look for each lead's signs on several plants, and ask again with what you find.

# One photo of a case. `number` is absent when the case has no other.
match-photo = { $number ->
        [absent] The photo
       *[other] Photo { $number }
    }
match-photo-not-a-plant = { match-photo } does not seem to show a plant, and was left out.
match-photo-other-crop = { match-photo } looks more like { $seen } than the stated crop, { $crop }.
match-photo-alone = { match-photo } alone matches { $healthy ->
        [yes] a healthy { $crop } leaf
       *[no] { $condition }
    }{ $used ->
        [no] , and was left out.
       *[yes] {"."}
    }
match-photo-part = { match-photo } was unclear as a whole, so a part of it was matched; a closer one is better.
