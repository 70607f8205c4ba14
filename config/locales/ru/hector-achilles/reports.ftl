battle-title = Битва { $turn }
none = нет
troop = { $colour } { $strength }
hero = { $hero } ({ $colour } { $strength })
card-covered = { $hero } поверх карты { $troop }
card-favoured = { $card } +{ $favours }
cards = { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }
favours = { $count } { $count ->
        [one] милость
        [few] милости
       *[many] милостей
    }
pile-army = армия { $number }
pile-reserve = резерв
pile-size = { $pile }: { $count }
pile-gone = { $pile }: разбита
war-won = **Победа в войне: { $name }.**
war-drawn = **Война заканчивается вничью.**

## Events

event-war-began = Во главе ахейцев — **{ $achaeans }**, во главе троянцев — **{ $trojans }**.
event-vanguard-turned = { $name }: в авангарде — **{ $troop }** ({ $pile }).
event-armies-met = { $name }: в атаке — { $attacking }, в обороне — { $defending }.
event-tile-laid = Игрок { $name } кладёт плитку судьбы. Цвета: { $name } — { $own }, { $rival } — { $theirs }.
event-tile-turned = Игрок { $name } поворачивает плитку. Цвета: { $name } — { $own }, { $rival } — { $theirs }.
event-hand-drawn = { $name }: в руку пришли { $troops }. Герой: { $hero }.
event-troop-discarded = { $name }: сброшен отряд.
event-troop-drawn = { $name }: взята карта **{ $troop }** вместо карты { $discarded }.
event-hero-swapped = { $name }: смена героя.
event-hero-drawn = { $name }: новый герой — **{ $hero }**.
event-hero-deployed = { $name }: в бой идёт герой **{ $hero }** поверх карты { $troop }.
event-favour-granted = { $name }: милость богов — { $card } +1.
event-troop-played = { $name }: **{ $troop }** ({ $own }–{ $theirs }).
event-retreated = Игрок { $name } отступает.
event-hero-shown = { $name }: в руке был герой { $hero }.
event-battle-won = **Игрок { $name } выигрывает битву со счётом { $high }–{ $low }.**
event-battle-yielded = **Игрок { $name } выигрывает битву.**
event-battle-tied = **Ничья в битве: { $score }–{ $score }.** Потерь нет.
event-losses-taken = { $name }, потери: { $losses }.
event-troops-deserted = Игрок { $name } из-за позора теряет ещё { $count } { $count ->
        [one] отряд
        [few] отряда
       *[many] отрядов
    }.
event-shame-taken = Игрок { $name } берёт жетон позора; теперь их { $shame }.
event-army-broke = Игрок { $name } теряет армию { $army }: её остатки уходят в резерв.
event-side-collapsed = Игрок { $name } { $cause ->
        [front] остаётся без передовых армий.
       *[reserve] не может продолжать: резерв истощён.
    }
event-stalemate = **Война заканчивается вничью.** Ничейных битв подряд: { $ties }.
event-edited = ✏️ { $edit } (правка мастера).
event-edited-secretly = ✏️ Мастер перекладывает закрытую карту игрока { $name }.

## The position

standing-detail = { $side }, { $armies } { $armies ->
        [one] передовая армия
        [few] передовые армии
       *[many] передовых армий
    }
camp = **{ $name }** ({ $side }): { $piles }. Герои: { $heroes }, милости: { $favours }, позор: { $shame }.
hand = { $name }, в руке: **{ $troops }**. Герой в руке: { $hero }.
situation-tally = { $name }: сумма **{ $total }**, цвет судьбы — **{ $colour }**.
situation-score = Очки сейчас: **{ $score }**; в счёт идут цвета: { $colours }.
situation-attack = Игрок **{ $name }** атакует и выбирает стопку, из которой откроет авангард.
situation-army = Игрок **{ $name }** выбирает армию для битвы.
situation-fate = Игрок **{ $name }** кладёт плитку судьбы: { $tile }.
situation-action = Раунд { $round } из { $rounds }: игрок **{ $name }** может сделать действие, затем играет отряд.
situation-troop = Раунд { $round } из { $rounds }: действие сделано, теперь игрок **{ $name }** играет отряд.
situation-turn = Игрок **{ $name }** впереди и может повернуть плитку или оставить её.
briefing-played = На поле: { $cards }.
briefing-lost = Потеряно в битвах: { $cards }.
briefing-discarded = Сброшено втайне: { $cards }.
briefing-ties = Ничейных битв подряд: { $ties }. Когда их станет { $limit }, война закончится вничью.

## Odds

odds-basis = В расчёте все карты, место которых вам неизвестно, равновероятны. В какую стопку вернулась карта, он не помнит.
odds-vanguard = { $percent }%: { $matchup }.
odds-free-choice = { $percent }%: армию выбирает атакующий.
odds-laying = Ожидаемые очки цвета судьбы в будущей руке: { $name } ({ $colour }) — { $own }, { $rival } ({ $opposite }) — { $theirs }.
odds-heading = Если обе стороны выставят оставшихся в руке героев и доиграют отряды без других действий, шансы игрока { $name } таковы:
odds-fate = Цвет { $colour }{ $now ->
        [yes] {" "}(как сейчас)
       *[no] {""}
    }: победа { $win }%, ничья { $tie }%, поражение { $lose }%; ожидаемый счёт { $own } : { $theirs }.
odds-discard = После сброса отряд нужного цвета ({ $colours }) придёт с вероятностью { $percent }%.

## Pictures

picture-round = раунд { $round } из { $rounds }
picture-attack = { $side } атакуют
picture-won = { $side } победили
picture-retreat = { $side } отступили
picture-tied = ничья
picture-total = сумма
picture-score = очки
picture-army = арм. { $number }
picture-reserve = резерв
picture-hand = Рука: { $name }
picture-alt-line = { $name }, сыграно: { $cards }; сумма { $total }.
picture-alt-tile = Плитка по часовой стрелке от ахейцев: { $tile }.
picture-no-areas = В этой игре одна картинка, приближать на ней нечего.

## Facts

fact-turn = Битва
fact-attacker = Атакует
fact-ties = Ничейных битв подряд
fact-used-tiles = Использованные плитки
fact-tile = Плитка по часовой стрелке от ахейцев
fact-army = Атакующая армия
fact-next = Далее
fact-name = { $side }: имя
fact-pile = { $side }, { $pile }: карт
fact-pile-order = { $side }, { $pile }: сверху вниз
fact-heroes = { $side }: героев в колоде
fact-hero-order = { $side }: колода героев сверху вниз
fact-hand-size = { $side }: карт в руке
fact-hand = { $side }: рука
fact-hero = { $side }: герой в руке
fact-favours = { $side }: милости
fact-shame = { $side }: позор
fact-played = { $side }: на поле
fact-lost = { $side }: потерянные отряды
fact-fallen = { $side }: павшие герои
fact-discarded = { $side }: сброшено
fact-deserted = { $side }: потеряно из-за позора
