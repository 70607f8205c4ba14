option-game-create-preset = Набор правил: по умолчанию классический. Его можно сменить до начала игры
preset-is = Набор правил: **{ $preset }**.
preset-is-about = Набор правил: **{ $preset }**. { $about }
preset-label = { $preset }{ $recommended ->
    [yes] {" "}(рекомендуем)
   *[no] {""}
}
preset-note = { $about }
preset-choose = Мастер может выбрать другой набор правил
preset-changed = Мастер { $gm } меняет правила.
preset-too-small = С этим набором мест не больше { $most }, а занято уже { $have }.
preset-does-not-fit = Файл этой игры не подходит к такому набору, поэтому ничего не изменилось. { $why }
