# Model-translated.

match-best = Picha inalingana zaidi na marejeleo yenye lebo ya { match-label } (ufanano wa juu { match-similarity }).
match-unclear = Picha inakaribiana zaidi na marejeleo yenye lebo ya { match-label }, lakini ulinganifu hauko wazi (ufanano wa juu { match-similarity }).
match-label = { $healthy ->
        [yes] zao la { $crop } lenye afya
       *[no] { $condition }
    }
match-similarity = { NUMBER($similarity, minimumFractionDigits: 2) }
match-rule-out = { $healthy ->
        [yes] Ili kuhakikisha si jani lenye afya: { $difference }
       *[no] Ili kuhakikisha si { $condition }: { $difference }
    }
match-other-crop = Hakiki zao: hili linahusika tu ikiwa mmea ni { $crop }.
match-other-sign = Tafuta dalili yake hii: { LOWER($line) }
match-screening-only = Uchunguzi wa awali tu: maktaba ina { $count ->
        [one] picha { $count } tu ya rejeleo
       *[other] picha { $count } tu za marejeleo
    } kwa kulinganisha na hii, idadi ndogo mno kutegemewa.
match-no-sick-photos = Maktaba haina picha za magonjwa wala visumbufu vya { $crop }, hivyo inaweza kukosa kuviona vinapoanza.
match-no-healthy-photos = Maktaba haina picha za zao la { $crop } lenye afya za kulinganisha nazo.
match-another-crop = Huenda ni zao ambalo maktaba haina.
match-is-this = Je, zao hili ni { $crop }?
match-maybe-unpictured = Uwezekano wa tatizo lisilo na picha za marejeleo ni { $percent }%, ambao ni mkubwa mno kutoa utambuzi.
match-leads = Kwa maelezo ya kadi, yanayowezekana zaidi kwenye { $crop }: { OR($conditions) }.
match-leads-healthy = Inalingana zaidi na maelezo ya zao la { $crop } lenye afya, lakini tatizo linaloanza linaweza kuonekana vivyo hivyo.
match-cards-unread = Kadi zako mwenyewe zisizo na picha hazikutumika. { $cause }
match-confirm = Thibitisha dalili kwenye mimea kadhaa kabla ya kuchukua hatua.
match-seems-unwell = Mimea ikionekana haina afya, piga picha jani lililoathirika zaidi, na ukague mashina na mizizi.
match-show-sample = Onyesha sampuli kwa afisa ugani au kliniki ya mimea.
match-photograph-leaf = Piga picha ya jani moja lililoathirika, likijaza picha, kwenye mwanga wa mchana.
match-photograph-closer = Piga picha nyingine ya jani moja lililoathirika, likijaza picha, kwenye mwanga sawasawa wa mchana, na moja ya upande wake wa chini.
match-check-crop = Hakiki jina la zao, na kuwa picha ndiyo sahihi.
match-separate-cases = Tathmini kila mmea au aina ya uharibifu kama kisa chake; zao linaweza kuwa na matatizo kadhaa kwa wakati mmoja.
match-add-photos = { $door ->
        [terminal] Ili kujumuisha zao hili, ongeza picha zake zenye lebo kwa `agronomist library add`.
       *[other] Ili kujumuisha zao hili, mwombe anayetunza maktaba aongeze picha zake zenye lebo.
    }
match-name-crop = { $door ->
        [terminal] Sema ni zao gani, kwa `--crop` au katika swali lako.
       *[other] Sema ni zao gani.
    }
match-check-leads = Tafuta dalili za kila kidokezo kwenye mimea kadhaa, na uulize tena ukieleza ulichoona.
match-photo = { $number ->
        [absent] Picha
       *[other] Picha { $number }
    }
match-photo-not-a-plant = { match-photo } haionekani kuonyesha mmea, na imeachwa.
match-photo-other-crop = { match-photo } inafanana zaidi na { $seen } kuliko zao lililotajwa, { $crop }.
match-photo-alone = { match-photo } peke yake inalingana na { $healthy ->
        [yes] jani lenye afya la { $crop }
       *[no] { $condition }
    }{ $used ->
        [no] , na imeachwa.
       *[yes] {"."}
    }
match-photo-part = { match-photo } haikuwa wazi kwa ujumla, hivyo sehemu yake ndiyo iliyolinganishwa; picha ya karibu zaidi ni bora.
