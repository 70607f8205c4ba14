demo-needs-extra = Для демонстрации нужно дополнение «demo». В папке Turnkeeper выполните: pip install ".[demo]"
demo-cannot-listen = Не удаётся открыть страницу на порту { $port } ({ $why }). Выберите другой: --port.
demo-cannot-start = Не удалось начать игру: { $why }
demo-is-stuck = Игра застряла: ход { $turn } не удалось рассчитать.
demo-interrupted = Остановлено до конца игры.

demo-is-open = Игра «{ $game }» ждёт вас в автономном Discord (зерно { $seed }). Откройте адрес:
demo-how-to-stop = Остановить: Ctrl-C. Игра не сохраняется.
demo-welcome = 👋 **Добро пожаловать! Это настоящий бот в автономном Discord.** Вы — { $visitor }, мастер игры, и играете против компьютера.
demo-first-simultaneous = **Сначала введите `/orders`** в поле внизу и выберите приказы кнопками. Затем `/ready` завершит ваш ход. Остальное объяснит `/help`.
demo-first-in-turn = **Сначала введите `/orders`** в поле внизу и ходите кнопками. Остальное объяснит `/help`.
demo-as-gm = Как мастер, попробуйте заменить бросок (`/gm override`) или задайте `/gm deadline` значение `1m` и дождитесь срока.
demo-in-character = Для игры в роли попробуйте `/post`, `/letter`, `/petition` и `/gm event`.
demo-switch = Команду отправляет стрелка рядом с полем. Переключатель «Viewing as» вверху показывает, что видит зритель { $friend }.
demo-direct-message = ✉️ **Личное сообщение** (показано здесь, потому что в демонстрации один канал)

demo-playing = Идёт игра «{ $game }» в автономном Discord, зерно { $seed }.
demo-progress = { $title } · { $scores }
demo-override-reason = чтобы показать, как заменяют бросок
demo-saved = В папке { $folder }: transcript.md, chronicle.html, export.json и изображение каждого хода.
demo-transcript = { $game }: демонстрационная партия, зерно { $seed }
demo-transcript-note = Настоящий бот работал в имитации Discord; люди тоже имитированы. Сообщения, которые бот правил, показаны в окончательном виде.
demo-private-answer = Личный ответ

demo-scene-leader = Аврелия Смелая
demo-scene-title = Комета
demo-scene-event = Девять ночей над всеми станами висит звезда с *пылающим хвостом*.
demo-scene-post = Комета указывает на наших врагов. Мы хотим **мира**, но умеем читать небо.
demo-scene-letter = Не принимайте мою речь всерьёз. На *вас* я руки не подниму.
demo-scene-petition = Я рассылаю звездочётов: пусть говорят, что комета благоволит мне.
demo-scene-answer = Если им поверят, мир назовёт вас Избранной.
