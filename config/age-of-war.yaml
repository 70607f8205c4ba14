# Age of War, by Reiner Knizia. docs/age-of-war.md explains each key and its limits.

dice: 7
# D daimyo, A archer, C cavalry; a number is that many infantry.
faces: [D, A, C, 1, 2, 3]

# What a castle needs besides its own lines when it is taken from a player.
steal_lines: [D]

# What each clan scores for a player who has all of its castles.
clans:
  Shimazu: 3
  Chosokabe: 4
  Mori: 5
  Tokugawa: 8
  Uesugi: 8
  Oda: 10

castles:
  Kumamoto: {clan: Shimazu, points: 3, lines: [DD, A, C, 4], steal_lines: []}
  Matsuyama: {clan: Chosokabe, points: 2, lines: [D, 4, 4]}
  Marugame: {clan: Chosokabe, points: 1, lines: [DD, C]}
  Gassantoda: {clan: Mori, points: 2, lines: [D, 8]}
  Takahashi: {clan: Mori, points: 2, lines: [CC, 5, 2]}
  Edo: {clan: Tokugawa, points: 3, lines: [AC, AC, 3]}
  Kiyosu: {clan: Tokugawa, points: 2, lines: [D, A, C, 3]}
  Inuyama: {clan: Tokugawa, points: 1, lines: [D, AA]}
  Kasugayama: {clan: Uesugi, points: 4, lines: [AA, CC]}
  Kitanosho: {clan: Uesugi, points: 3, lines: [D, AC, 6]}
  Azuchi: {clan: Oda, points: 3, lines: [A, CC, 5]}
  Matsumoto: {clan: Oda, points: 2, lines: [A, A, 7]}
  Gifu: {clan: Oda, points: 1, lines: [D, A, C]}
  Odani: {clan: Oda, points: 1, lines: [10]}
