# Model-translated.

match-best = أقرب ما يطابق الصورة مراجع تصنيفها: { match-label } (أعلى تشابه { match-similarity }).
match-unclear = أقرب المراجع إلى الصورة تصنيفها: { match-label }، لكن التطابق غير واضح (أعلى تشابه { match-similarity }).
match-label = { $healthy ->
        [yes] نبات { $crop } سليم
       *[no] { $condition }
    }
match-similarity = { NUMBER($similarity, minimumFractionDigits: 2) }
match-rule-out = { $healthy ->
        [yes] لاستبعاد أن تكون الورقة سليمة: { $difference }
       *[no] لاستبعاد { $condition }: { $difference }
    }
match-other-crop = تحقق من المحصول: هذا ينطبق فقط إذا كان النبات من محصول { $crop }.
match-other-sign = ابحث عن هذا العرض من أعراضها: { LOWER($line) }
match-screening-only = فحص أولي فقط: ليس في المكتبة للمطابقة سوى { $count ->
        [one] صورة مرجعية واحدة
        [two] صورتين مرجعيتين
        [few] { $count } صور مرجعية
        [many] { $count } صورة مرجعية
       *[other] { $count } صورة مرجعية
    }، وهذا أقل من أن يُعتمد عليه.
match-no-sick-photos = ليس في المكتبة صور لأمراض محصول { $crop } أو آفاته، لذا قد تفوتها الإصابات المبكرة.
match-no-healthy-photos = ليس في المكتبة صور لنباتات { $crop } سليمة للمقارنة بها.
match-another-crop = قد يكون محصولًا لا تغطيه المكتبة.
match-is-this = هل المحصول { $crop }؟
match-maybe-unpictured = احتمال وجود حالة ليست لها صور مرجعية هو { $percent }%، وهو أعلى من أن يسمح بالتشخيص.
match-leads = بحسب أوصاف البطاقات، الأرجح في محصول { $crop }: { OR($conditions) }.
match-leads-healthy = أقرب وصف إليه هو وصف نبات { $crop } سليم، لكن الإصابة في أولها قد تبدو كذلك.
match-cards-unread = لم تدخل في المطابقة بطاقاتك التي بلا صور. { $cause }
match-confirm = تأكد من الأعراض في عدة نباتات قبل أن تتصرف.
match-seems-unwell = إذا بدت النباتات معتلة، فصوّر أسوأ ورقة، وافحص السيقان والجذور.
match-show-sample = اعرض عينة على مرشد زراعي أو عيادة نباتات.
match-photograph-leaf = التقط صورة لورقة مصابة واحدة، تملأ الإطار، في ضوء النهار.
match-photograph-closer = التقط صورة أخرى لورقة مصابة واحدة، تملأ الإطار، في ضوء نهار متجانس، وصورة لسطحها السفلي.
match-check-crop = تحقق من اسم المحصول، ومن أن الصورة هي المقصودة.
match-separate-cases = قيّم كل نبات أو نوع ضرر في حالة مستقلة؛ فقد تجتمع في المحصول عدة مشكلات.
match-add-photos = { $door ->
        [terminal] لتغطية هذا المحصول، أضف صورًا مصنفة له بالأمر `agronomist library add`.
       *[other] لتغطية هذا المحصول، اطلب من مسؤول المكتبة إضافة صور مصنفة له.
    }
match-name-crop = { $door ->
        [terminal] اذكر اسم المحصول، بالخيار `--crop` أو في سؤالك.
       *[other] اذكر اسم المحصول.
    }
match-check-leads = ابحث عن أعراض كل احتمال أولي في عدة نباتات، ثم اسأل من جديد واذكر ما وجدت.
match-photo = { $number ->
        [absent] الصورة
       *[other] الصورة { $number }
    }
match-photo-not-a-plant = { match-photo } لا يبدو أن فيها نباتًا، فاستُبعدت.
match-photo-other-crop = { match-photo } أشبه بمحصول { $seen } منها بالمحصول المذكور، { $crop }.
match-photo-alone = { match-photo } وحدها تطابق { $healthy ->
        [yes] ورقة سليمة من محصول { $crop }
       *[no] { $condition }
    }{ $used ->
        [no] ، فاستُبعدت.
       *[yes] {"."}
    }
match-photo-part = { match-photo } لم تكن واضحة بكاملها، فطوبق جزء منها؛ والأفضل صورة أقرب.
