# Model-translated.

match-best = La foto coincide mejor con referencias etiquetadas como { match-label } (mejor similitud: { match-similarity }).
match-unclear = La foto se parece más a referencias etiquetadas como { match-label }, pero la coincidencia no es clara (mejor similitud: { match-similarity }).
match-label = { $healthy ->
        [yes] { $crop } en buen estado
       *[no] { $condition }
    }
match-similarity = { NUMBER($similarity, minimumFractionDigits: 2) }
match-rule-out = { $healthy ->
        [yes] Para descartar que sea una hoja sana: { $difference }
       *[no] Para descartar { $condition }: { $difference }
    }
match-other-crop = Compruebe el cultivo: esto solo vale si la planta es de { $crop }.
match-other-sign = Busque esta señal: { LOWER($line) }
match-screening-only = Solo orientativo: la biblioteca tiene apenas { $count ->
        [one] { $count } foto de referencia
       *[other] { $count } fotos de referencia
    } para comparar, muy poco para fiarse.
match-no-sick-photos = La biblioteca no tiene fotos de enfermedades ni plagas de { $crop }, así que puede pasar por alto las que empiezan.
match-no-healthy-photos = La biblioteca no tiene fotos de { $crop } en buen estado con las que comparar.
match-another-crop = Puede ser un cultivo que la biblioteca no cubre.
match-is-this = ¿Es este cultivo: { $crop }?
match-maybe-unpictured = La probabilidad de un problema sin fotos de referencia es del { $percent } %, demasiado alta para un diagnóstico.
match-leads = Según las descripciones de las fichas, lo más probable en { $crop }: { OR($conditions) }.
match-leads-healthy = Encaja mejor con la descripción de { $crop } en buen estado, pero un problema que empieza puede verse igual.
match-cards-unread = No se tuvieron en cuenta sus propias fichas sin fotos. { $cause }
match-confirm = Confirme los síntomas en varias plantas antes de actuar.
match-seems-unwell = Si las plantas parecen enfermas, fotografíe la hoja más afectada y revise los tallos y las raíces.
match-show-sample = Lleve una muestra a un extensionista o a una clínica de plantas.
match-photograph-leaf = Tome una foto de una hoja afectada, que llene el encuadre, con luz de día.
match-photograph-closer = Tome otra foto de una hoja afectada, que llene el encuadre, con luz de día pareja, y una de su envés.
match-check-crop = Compruebe el nombre del cultivo y que la foto sea la correcta.
match-separate-cases = Evalúe cada planta o tipo de daño como un caso aparte; un cultivo puede tener varios problemas a la vez.
match-add-photos = { $door ->
        [terminal] Para cubrir este cultivo, añada fotos etiquetadas de él con `agronomist library add`.
       *[other] Para cubrir este cultivo, pida a quien mantiene la biblioteca que añada fotos etiquetadas de él.
    }
match-name-crop = { $door ->
        [terminal] Diga qué cultivo es, con `--crop` o en su pregunta.
       *[other] Diga qué cultivo es.
    }
match-check-leads = Busque los síntomas de cada pista en varias plantas y vuelva a preguntar con lo que encuentre.
match-photo = { $number ->
        [absent] La foto
       *[other] La foto { $number }
    }
match-photo-not-a-plant = { match-photo } no parece mostrar una planta y se omitió.
match-photo-other-crop = { match-photo } parece más de { $seen } que del cultivo indicado, { $crop }.
match-photo-alone = { match-photo }, por sí sola, coincide con { $healthy ->
        [yes] una hoja sana de { $crop }
       *[no] { $condition }
    }{ $used ->
        [no] , y se omitió.
       *[yes] {"."}
    }
match-photo-part = { match-photo } no era clara en conjunto, así que se comparó una parte; es mejor una tomada más de cerca.
