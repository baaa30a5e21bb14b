# Model-translated.

match-best = A foto corresponde melhor às referências etiquetadas como { match-label } (maior semelhança: { match-similarity }).
match-unclear = A foto está mais próxima das referências etiquetadas como { match-label }, mas a correspondência não é clara (maior semelhança: { match-similarity }).
match-label = { $healthy ->
        [yes] planta sadia de { $crop }
       *[no] { $condition }
    }
match-similarity = { NUMBER($similarity, minimumFractionDigits: 2) }
match-rule-out = { $healthy ->
        [yes] Para descartar que seja uma folha sadia: { $difference }
       *[no] Para descartar { $condition }: { $difference }
    }
match-other-crop = Confira a cultura: isto só vale se a planta for { $crop }.
match-other-sign = Procure este sinal do problema: { LOWER($line) }
match-screening-only = Apenas triagem: a biblioteca tem só { $count ->
        [one] { $count } foto de referência
       *[other] { $count } fotos de referência
    } para esta comparação, o que é pouco para confiar.
match-no-sick-photos = A biblioteca não tem fotos de doenças nem de pragas de { $crop }, por isso pode não detectar as que estão no início.
match-no-healthy-photos = A biblioteca não tem fotos de plantas sadias de { $crop } para comparar.
match-another-crop = Pode ser uma cultura que a biblioteca não cobre.
match-is-this = A cultura é esta: { $crop }?
match-maybe-unpictured = A probabilidade de um problema sem fotos de referência é de { $percent }%, alta demais para um diagnóstico.
match-leads = Pelas descrições das fichas, o mais provável em { $crop }: { OR($conditions) }.
match-leads-healthy = Corresponde melhor à descrição de uma planta sadia de { $crop }, mas um problema no início pode ter o mesmo aspecto.
match-cards-unread = As suas próprias fichas sem fotos não foram consideradas. { $cause }
match-confirm = Confirme os sinais em várias plantas antes de agir.
match-seems-unwell = Se as plantas parecerem doentes, fotografe a folha em pior estado, e examine os caules e as raízes.
match-show-sample = Mostre uma amostra a um extensionista ou a uma clínica de plantas.
match-photograph-leaf = Tire uma foto de uma folha afetada, ocupando toda a imagem, à luz do dia.
match-photograph-closer = Tire outra foto de uma folha afetada, ocupando toda a imagem, com luz do dia uniforme, e uma da face de baixo.
match-check-crop = Confira o nome da cultura e se a foto é a certa.
match-separate-cases = Avalie cada planta ou tipo de dano como um caso separado; uma cultura pode ter vários problemas ao mesmo tempo.
match-add-photos = { $door ->
        [terminal] Para cobrir esta cultura, adicione fotos etiquetadas dela com `agronomist library add`.
       *[other] Para cobrir esta cultura, peça a quem cuida da biblioteca que adicione fotos etiquetadas dela.
    }
match-name-crop = { $door ->
        [terminal] Diga qual é a cultura, com `--crop` ou na sua pergunta.
       *[other] Diga qual é a cultura.
    }
match-check-leads = Procure os sinais de cada pista em várias plantas, e pergunte de novo com o que encontrar.
match-photo = { $number ->
        [absent] A foto
       *[other] A foto { $number }
    }
match-photo-not-a-plant = { match-photo } não parece mostrar uma planta, e ficou de fora.
match-photo-other-crop = { match-photo } parece mais ser de { $seen } do que da cultura indicada, { $crop }.
match-photo-alone = { match-photo }, sozinha, corresponde a { $healthy ->
        [yes] uma folha sadia de { $crop }
       *[no] { $condition }
    }{ $used ->
        [no] , e ficou de fora.
       *[yes] {"."}
    }
match-photo-part = { match-photo } não era clara no conjunto, por isso foi comparada só uma parte; uma foto mais de perto é melhor.
