# Model-translated.

match-best = La photo correspond le mieux aux références étiquetées « { match-label } » (meilleure similarité : { match-similarity }).
match-unclear = La photo se rapproche le plus des références étiquetées « { match-label } », mais la correspondance n'est pas nette (meilleure similarité : { match-similarity }).
match-label = { $healthy ->
        [yes] { $crop } en bonne santé
       *[no] { $condition }
    }
match-similarity = { NUMBER($similarity, minimumFractionDigits: 2) }
match-rule-out = { $healthy ->
        [yes] Pour exclure une feuille saine : { $difference }
       *[no] Pour exclure cet autre problème ({ $condition }) : { $difference }
    }
match-other-crop = Vérifiez la culture : ceci vaut seulement s'il s'agit de cette plante : { $crop }.
match-other-sign = Cherchez-en ce signe : { LOWER($line) }
match-screening-only = Simple dépistage : la bibliothèque n'a que { $count ->
        [one] { $count } photo de référence
       *[other] { $count } photos de référence
    } pour cette comparaison, trop peu pour s'y fier.
match-no-sick-photos = La bibliothèque n'a aucune photo de maladies ou de ravageurs de cette culture ({ $crop }) ; elle peut donc manquer un début d'attaque.
match-no-healthy-photos = La bibliothèque n'a aucune photo de cette culture ({ $crop }) en bonne santé pour comparer.
match-another-crop = C'est peut-être une culture que la bibliothèque ne couvre pas.
match-is-this = S'agit-il de cette culture : { $crop } ?
match-maybe-unpictured = La probabilité d'un problème sans photos de référence est de { $percent } %, ce qui est trop élevé pour un diagnostic.
match-leads = D'après les descriptions des fiches, le plus probable sur cette culture ({ $crop }) : { OR($conditions) }.
match-leads-healthy = Cela correspond le mieux à la description de cette culture ({ $crop }) en bonne santé, mais un problème à ses débuts peut avoir le même aspect.
match-cards-unread = Vos propres fiches sans photos n'ont pas été prises en compte. { $cause }
match-confirm = Confirmez les signes sur plusieurs plantes avant d'agir.
match-seems-unwell = Si les plantes semblent mal en point, photographiez la feuille la plus atteinte, et examinez les tiges et les racines.
match-show-sample = Montrez un échantillon à un conseiller agricole ou à une clinique des plantes.
match-photograph-leaf = Prenez une photo d'une seule feuille atteinte, en gros plan, à la lumière du jour.
match-photograph-closer = Prenez une autre photo d'une seule feuille atteinte, en gros plan, sous une lumière du jour uniforme, et une de sa face inférieure.
match-check-crop = Vérifiez le nom de la culture, et que la photo est la bonne.
match-separate-cases = Analysez chaque plante ou chaque type de dégât comme un cas à part ; une culture peut avoir plusieurs problèmes à la fois.
match-add-photos = { $door ->
        [terminal] Pour couvrir cette culture, ajoutez-en des photos étiquetées avec `agronomist library add`.
       *[other] Pour couvrir cette culture, demandez à la personne qui tient la bibliothèque d'en ajouter des photos étiquetées.
    }
match-name-crop = { $door ->
        [terminal] Précisez la culture, avec `--crop` ou dans votre question.
       *[other] Précisez la culture.
    }
match-check-leads = Cherchez les signes de chaque piste sur plusieurs plantes, puis reposez la question avec ce que vous avez trouvé.
match-photo = { $number ->
        [absent] La photo
       *[other] La photo { $number }
    }
match-photo-not-a-plant = { match-photo } ne semble pas montrer une plante et a été écartée.
match-photo-other-crop = { match-photo } ressemble plus à une autre culture ({ $seen }) qu'à celle indiquée ({ $crop }).
match-photo-alone = { match-photo }, prise seule, correspond à { $healthy ->
        [yes] une feuille saine ({ $crop })
       *[no] ce problème ({ $condition })
    }{ $used ->
        [no] , et a été écartée.
       *[yes] {"."}
    }
match-photo-part = { match-photo } n'était pas claire dans son ensemble ; une partie seulement a donc été comparée. Une photo plus rapprochée vaut mieux.
