initiative: инициатива
barbarians: варвары
duel: поединок
lineup: строй
patron: покровитель
attacker: атакующий
defender: защитник
strongest: сильнейшие
weakest: слабейшие
world event: мировое событие
world target: цель события
migration: нашествие

capitals: столицы
sites: места
terrain: местность
waste: пустошь
rare: редкость
resource: ресурс
polis: полис
polis site: место полиса
relief: рельеф
bearing: азимут
