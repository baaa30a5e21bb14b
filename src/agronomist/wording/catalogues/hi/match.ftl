# Model-translated.

match-best = फोटो { match-label } के लेबल वाले संदर्भों से सबसे ज़्यादा मेल खाती है (सबसे अच्छी समानता { match-similarity })।
match-unclear = फोटो { match-label } के लेबल वाले संदर्भों के सबसे करीब है, पर मेल साफ नहीं है (सबसे अच्छी समानता { match-similarity })।
match-label = { $healthy ->
        [yes] स्वस्थ { $crop }
       *[no] { $condition }
    }
match-similarity = { NUMBER($similarity, minimumFractionDigits: 2) }
match-rule-out = { $healthy ->
        [yes] स्वस्थ पत्ती की संभावना खारिज करने के लिए: { $difference }
       *[no] { $condition } की संभावना खारिज करने के लिए: { $difference }
    }
match-other-crop = फसल जांच लें: यह तभी लागू होता है जब पौधा { $crop } हो।
match-other-sign = इसका यह लक्षण देखें: { $line }
match-screening-only = केवल शुरुआती जांच: इसके मिलान के लिए लाइब्रेरी में सिर्फ { $count ->
        [one] { $count } संदर्भ फोटो है
       *[other] { $count } संदर्भ फोटो हैं
    }, जो भरोसे के लिए बहुत कम है।
match-no-sick-photos = लाइब्रेरी में { $crop } के रोगों या कीटों की फोटो नहीं हैं, इसलिए उनके शुरुआती लक्षण छूट सकते हैं।
match-no-healthy-photos = लाइब्रेरी में तुलना के लिए स्वस्थ { $crop } की फोटो नहीं हैं।
match-another-crop = यह कोई ऐसी फसल हो सकती है जो लाइब्रेरी में नहीं है।
match-is-this = क्या यह { $crop } है?
match-maybe-unpictured = { $percent }% संभावना है कि यह ऐसी समस्या है जिसकी कोई संदर्भ फोटो नहीं है, और निदान के लिए यह संभावना बहुत ज़्यादा है।
match-leads = कार्डों के वर्णन के अनुसार { $crop } में सबसे ज़्यादा संभावना इनकी है: { OR($conditions) }।
match-leads-healthy = यह स्वस्थ { $crop } के वर्णन से सबसे ज़्यादा मेल खाता है, पर शुरुआती समस्या भी ऐसी ही दिख सकती है।
match-cards-unread = बिना फोटो वाले आपके अपने कार्ड शामिल नहीं हुए। { $cause }
match-confirm = कुछ करने से पहले कई पौधों पर लक्षणों की पुष्टि करें।
match-seems-unwell = पौधे बीमार लगें तो सबसे खराब पत्ती की फोटो लें और तने व जड़ें जांचें।
match-show-sample = नमूना कृषि विस्तार अधिकारी या पौध क्लिनिक को दिखाएं।
match-photograph-leaf = दिन की रोशनी में एक प्रभावित पत्ती की ऐसी फोटो लें कि वह पूरे फ्रेम में आए।
match-photograph-closer = दिन की एक-सी रोशनी में एक प्रभावित पत्ती की पूरे फ्रेम में एक और फोटो लें, और एक उसकी निचली सतह की।
match-check-crop = फसल का नाम जांचें और देखें कि फोटो सही है।
match-separate-cases = हर पौधे या हर तरह के नुकसान को अलग मामले के रूप में जांचें; फसल में एक साथ कई समस्याएं हो सकती हैं।
match-add-photos = { $door ->
        [terminal] इस फसल को शामिल करने के लिए `agronomist library add` से इसकी लेबल लगी फोटो जोड़ें।
       *[other] इस फसल को शामिल करने के लिए लाइब्रेरी संभालने वाले से इसकी लेबल लगी फोटो जोड़ने को कहें।
    }
match-name-crop = { $door ->
        [terminal] `--crop` से या अपने सवाल में बताएं कि यह कौन-सी फसल है।
       *[other] बताएं कि यह कौन-सी फसल है।
    }
match-check-leads = कई पौधों पर हर सुराग के लक्षण देखें, और जो मिले उसके साथ फिर पूछें।
match-photo = { $number ->
        [absent] फोटो
       *[other] फोटो { $number }
    }
match-photo-not-a-plant = { match-photo } में पौधा नहीं लगता, इसलिए उसे छोड़ दिया गया।
match-photo-other-crop = { match-photo } बताई गई फसल ({ $crop }) से ज़्यादा { $seen } जैसी दिखती है।
match-photo-alone = अकेले देखने पर { match-photo } { $healthy ->
        [yes] { $crop } की स्वस्थ पत्ती
       *[no] { $condition }
    } से मेल खाती है{ $used ->
        [no] , और उसे छोड़ दिया गया।
       *[yes] {"।"}
    }
match-photo-part = { match-photo } पूरी देखने पर अस्पष्ट थी, इसलिए उसके एक भाग का मिलान किया गया; पास से ली फोटो बेहतर रहेगी।
