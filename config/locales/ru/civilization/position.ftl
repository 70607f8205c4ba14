## Position files

position-nations = Число держав в позиции — от { $low } до { $high }.
position-too-late = Игра заканчивается ходом { $turns }.
position-twice = «{ $text }» уже есть: названия не должны повторяться, даже в другом регистре.
position-map-size = Число рядов карты и букв в ряду — от 1 до { $limit }.
position-ragged = Клеток в этом ряду — { $have }, а в первом — { $need }.
position-unit = Вместо «{ $text }» нужны вид и клетка, например `army B1`.
position-next-unit = Число должно быть больше { $highest }, наибольшего занятого номера.
position-not-at-sea = { $cell } — море, а это бывает только на суше: { $key }.
position-polis-owned = Полис { $cell } сам владеет своей клеткой. Уберите владельца или полис.
position-armies-no-polis = Ключ `armies` бывает только у полиса, а в { $cell } его нет. Армии державы перечисляют в `units`.
position-radioactive-city = В заражённой клетке { $cell } не может быть города.
position-out = Держава { $name } выбыла, у неё не может быть клеток и отрядов.
position-no-occupier = Держава { $name } не может занимать { $cell }: там нужна армия, а клетка должна быть ничьей или вражеской без армий владельца.
position-fleet-on-land = Флот не может стоять в { $cell }: это суша.
position-own-party = Держава { $name } не может воевать или заключать договор с собой.
position-party-out = { $name } и { $other } не могут иметь войн и договоров: одна из сторон выбыла.
position-treaty-at-war = { $name } и { $other } воюют, поэтому договора между ними быть не может.
position-no-polis = У державы { $name } указан { $other }, но в этой клетке нет полиса.
position-two-seigneurs = Держава { $name } не может быть в этом союзе: сеньор уже есть ({ $other }).

## Edits

edit-cost-too-high = { $name }: на эту цену не хватает запаса ({ $stock }).
edit-no-unit = У державы { $name } нет отряда { $number }.
edit-no-terms = Условия `дать` и `взять` бывают только у договора между державами.
