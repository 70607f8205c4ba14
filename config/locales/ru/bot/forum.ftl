## Commands on Discord

command-forum = Игра с участниками форума и перенос игры на форум или с форума
command-forum-seat = Добавить место, за которое вы ходите от имени игрока с форума, или передать ему место
option-forum-seat-name = Название места
command-forum-post = Вставить пост игрока с форума: его приказы и рассказ
option-forum-post-text = Пост. Без него откроется окно ввода
option-forum-post-private = Личное сообщение: принять приказы и ничего не публиковать
box-forum-post = Пост с форума
box-forum-post-label = Вставьте пост целиком
command-forum-sheet = Отчёт и личный лист игрока в BBCode
command-forum-move-out = Остановить игру здесь и получить её файл для форума
command-forum-move-in = Продолжить здесь игру с форума
option-forum-move-in-file = Файл от turnkeeper forum move-out
forum-person = игрок с форума
forum-seat-added = Место **{ $name }** отдано игроку с форума. `/forum post` принимает его посты, а `/forum sheet` выдаёт, что ему отправить.
forum-seat-is-not = За место **{ $name }** играют не с форума.
forum-carry = { $gms }: `/forum sheet` выдаст это для форума.
forum-sheet-for = Лично, только для игрока **{ $name }**:
log-forum-post = Мастер { $by } передаёт пост с форума за игрока **{ $name }**.
look-sheet = личный лист игрока с форума

## Moving a game

log-moved-to-forum = 📦 Мастер { $by } переносит игру на форум и получает все её тайны: кубики, приказы и письма.
log-moved-to-discord = 📦 Мастер { $by } переносит игру в Discord.
log-moved-in = 📦 Мастер { $by } переносит игру сюда со всеми её тайнами. Она продолжается с того же места.
status-paused-moved = Эта игра переехала на форум. Мастер может снова получить её файл командой `/forum move-out` или вернуть её командой `/forum move-in`.
moving-new-secret = Прежний секрет известен всем, у кого был файл игры, поэтому у будущих бросков он новый.
moving-file = В этом файле вся игра со всеми тайнами: не показывайте его игрокам. Продолжить её: `turnkeeper forum move-in ПАПКА game.turnkeeper`.
moving-arrived = Игра здесь. За места игроков ходят с форума, пока `/gm replace` не передаст их участникам сервера. Сроки задаёт `/gm settings`.
moving-needs-impartial-gm = В файле игры секрет кубиков и все приказы и письма, поэтому его может взять только мастер этой игры, у которого никогда не было в ней места. Назначить такого: `/gm appoint`.
moving-wrong-file = Это не файл переносимой игры. Его создаёт `move-out`; выгрузка не подойдёт, ведь в ней нет тайн идущей игры.
moving-damaged = Файл игры повреждён: { $why }
moving-too-large = Игра слишком велика для переноса. Пределы: { $size } МБ, шагов: { $steps }.
moving-already-here = Эта игра здесь уже идёт.
moving-file-is-old = Этот файл старше копии игры, которая хранится здесь. Возьмите самый свежий.

## Reading a post

forum-post-empty = Пост пуст, поэтому ничего не изменилось.
forum-post-too-costly = В таком большом посте мне не найти приказы, поэтому ничего не изменилось. Поставьте их под строкой «Приказы:».
forum-post-taken = { $again ->
    [yes] Пост игрока **{ $name }** заменяет прежний.
   *[no] Пост игрока **{ $name }**:
}
forum-read-source = «{ $source }»
forum-read = {"  "}✅ { $order }
forum-read-priced = {"  "}✅ { $order } · { $note }
forum-read-refused = {"  "}❌ { $order } · { $why }
forum-unclear = **Похоже на приказ, но не понято:**
forum-unclear-line = {"  "}❓ «{ $source }» · { $why }
forum-withheld = **Не исполняется и не публикуется:**
forum-more-withheld = {"  "}…и ещё { $count }.
forum-outside-orders = Это стоит вне раздела с приказами.
forum-may-be-order = Возможно, это приказ, но прочесть его не удалось.
forum-story-kept = **Это смогут прочесть все, как открытую речь игрока:**
forum-story-line = {"  "}│ { $line }
forum-no-story = Ничего из этого не публикуется.
forum-story-hint = Если здесь есть тайна, уберите её в спойлер и подайте пост снова до конца хода.
forum-private-or-story = Укажите либо --private, либо --story.
forum-orders-dropped = ⚠️ Приказы из прежнего поста отменены.
forum-orders-kept = Принято приказов: { $accepted }. Не принято: { $refused }.
forum-no-orders = ⚠️ Ни один приказ не принят, поэтому за это место исполнятся только постоянные приказы.
forum-move-refused = ⚠️ Ход делается только целиком, поэтому он не сохранён. Исправьте пост и подайте его снова.
forum-no-move = ⚠️ В посте нет хода, поэтому он не сохранён.

## The thread and the sheets

forum-seats = Игроки: { $names }.
forum-how-to-post = Пишите пост как угодно, а приказы ставьте под строкой «Приказы:» или в спойлер с таким названием.
forum-orders-due = **Теперь: { $title }** · Ждём постов: { $names }.
forum-sheet = **Личный лист: { $name } · { $title }**
forum-sheet-refusals = **Не принято из вашего поста** ({ $title })
forum-sheet-orders = **Уже в вашем списке**

## The command line

forum-unnamed-gm = (форум)
forum-no-game = В папке { $folder } нет игры. Начать её: `turnkeeper forum new`.
forum-folder-taken = В папке { $folder } уже есть игра. Дайте новой отдельную папку.
forum-folder-failed = Не удаётся работать с папкой { $folder }, и ничего не изменилось: { $why }
forum-game-has-left = Эта игра переехала в Discord. Вернуть её: `turnkeeper forum move-in`.
forum-moved-out = В файле { $file } вся игра со всеми тайнами: не показывайте его игрокам. Передайте его команде `/forum move-in` в Discord.
forum-keep-database = В файле game.db этой папки все тайны игры. Храните его копию и не показывайте его игрокам.
forum-files-public = Для темы:
forum-files-private = Лично, каждому игроку только своё:
forum-not-posted = Нет поста: { $names }. Играл наместник.
forum-all-posted = Никого не ждём. Дальше: `turnkeeper forum turn`.
forum-status-seat = { $name }{ $state ->
        [silent] {" "}· поста нет
        [posted] {" "}· пост есть
        [computer] {" "}· компьютер
        [out] {" "}· вне игры
       *[waits] {" "}· ждёт своего хода
    }
forum-reason-needed = Укажите причину в --reason. Её прочтут игроки.
forum-confirm = Внести это изменение? (да/нет)
forum-yes = д да

## In place of messages that speak of Discord

forum-orders-dropped-on-forum = ⚠️ Приказы из прежнего поста отменены. Чтобы сохранить оба, подайте тот с --private, а этот с --story.
dice-revealed-on-forum = Секрет кубиков: { $secret }, печать игры: { $seal }. Чтобы проверить все броски, возьмите у мастера export.json и запустите `turnkeeper verify export.json`.
drafts-restored-on-forum = Приказы на ход { $turn } остаются в силе, пока игрок не напишет новый пост{ $later ->
        [yes] ; приказы на следующие ходы отброшены.
       *[no] .
    }
heading-again-on-forum = **{ $game } · { $title }** открывается заново
orders-no-longer-hold-on-forum = После правки мастера часть ваших приказов невыполнима. Можно написать пост заново.
confirmed-on-forum = Готово.
event-sent-on-forum = Готово. Об этом сказано только в листах этих игроков.
event-scheduled-on-forum = Готово. Это тайна до начала хода { $turn }.
event-failed-on-forum = ⚠️ Ваше событие **{ $title }** не произошло: его последствия больше не подходят к позиции.
too-many-events-on-forum = Запланировано событий: { $limit }, больше нельзя.
too-few-players-on-forum = Игроков нужно не меньше { $least }, а сейчас их { $have }. Укажите --seat для каждого.
seats-are-empty-on-forum = В позиции есть ещё места: { $names }. Укажите --seat для каждого.
game-is-full-on-forum = По этим правилам столько мест не бывает.
someone-elses-move-on-forum = Сейчас ход другого игрока.
briefing-older-on-forum = Ход { $turn } и более ранние — в теме.
order-unknown-on-forum = «{ $text }» — не приказ.
typed-doubt-on-forum = { $kind ->
   *[negation] Из-за слова «{ $text }» это не считается приказом.
    [condition] «{ $text }» — условие, поэтому приказ не отдан. Если он нужен, напишите его без условия.
    [musing] «{ $text }» звучит как раздумье, поэтому приказ не отдан. Если он нужен, напишите только сам приказ.
    [later] «{ $text }» говорит о другом ходе, поэтому приказ не отдан. Если он на этот ход, напишите только сам приказ.
}
