headline-ahead = 📈 { $wording ->
    [0] Впереди теперь { $name }
    [1] Есть единоличный лидер: { $name }
   *[2] На первом месте — { $name }
}
headline-leader = 📈 { $wording ->
    [0] Впереди теперь { $name }, а не { $other }
    [1] Смена лидера: { $name } — { $score }, { $other } — { $theirs }
   *[2] Новый лидер — { $name }; { $other } теперь позади
}
