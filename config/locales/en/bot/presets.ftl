option-game-create-preset = Which set of rules: classic if left out. It can be changed in the lobby
preset-is = Preset: **{ $preset }**.
preset-is-about = Preset: **{ $preset }**. { $about }
preset-label = { $preset }{ $recommended ->
    [yes] {" "}(recommended)
   *[no] {""}
}
preset-note = { $about }
preset-choose = The GM can choose another preset
preset-changed = { $gm } changes the rules.
preset-too-small = With this preset the game takes at most { $most }, and { $have } have joined.
preset-does-not-fit = This game's own file does not fit that preset, so nothing has changed. { $why }
