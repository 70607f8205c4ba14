game: игра
create: создать
join: вступить
add computer: добавить компьютер
start: начать
status: состояние
list: список
history: история
export: выгрузить
extend: продлить
away: отлучиться
suggestions: подсказки
resume: продолжить
leave: выйти
order: приказ
orders: приказы
ready: готов
map: карта
briefing: сводка
odds: шансы
help: справка
settings: настройки
privacy: мои данные
action: действие
gm: мастер
override: заменить бросок
edit: править
rollback: откатить
resolve: разрешить
publish: опубликовать
pause: пауза
deadline: срок
replace: заменить игрока
inspect: осмотреть
announce: объявить
log: журнал
appoint: назначить
move: перенести
end: закончить
name: название
language: язык
rules: правила
fog: туман
size: размер
world: мир
tile_turns: поворот плитки
count: сколько
level: уровень
turn: ход
turns: ходы
by: на сколько
text: текст
area: область
target: цель
topic: тема
reminders: напоминания
roll: бросок
result: результат
reason: причина
narration: рассказ
when: когда
seat: место
player: игрок
review: проверка
reminder: напоминание
extensions: продления
extension: продление
member: участник
remove: снять
channel: канал
profile: профиль
leader: правитель
post: речь
letter: письмо
letters: письма
to: кому
with: с кем
anonymous: анонимно
notes: заметки
petition: прошение
petitions: прошения
rule: решить
answer: ответ
success: успех
failure: неудача
cost: цена
chance: шанс
public: открыто
private: тайно
dice: кубики
vote: голосование
motion: вопрос
event: событие
events: события
title: заголовок
effects: последствия
narrate: рассказать
winners: победители
forum: форум
sheet: лист
move out: вывезти
move in: привезти
file: файл

# Имена компьютеров.
Babylon: Вавилон
Carthage: Карфаген
Nubia: Нубия
Persia: Персия
Sparta: Спарта
Maurya: Маурьи
Inca: Инки
Yamato: Ямато
Player: Игрок
preset: набор
me: мои игры
holiday: отпуск
until: до
from: с
deputy: заместитель
cancel: отменить
league: лига
lobby: набор игроков
invite: пригласить
spectator: зритель
rematch: реванш
pitch: анонс
access: доступ
reliability: надёжность
seats: мест
auto_start: автостарт
takeovers: замена компьютера
finished: законченные
page: страница
digest: время сводки
quiet: тихие часы
zone: часовой пояс
