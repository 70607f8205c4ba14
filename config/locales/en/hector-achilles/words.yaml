achaeans: [Achaeans, greeks]
trojans: Trojans
favour: [favour, favor]
favours: [favours, favors]
keep: [keep, stay, none]
left: [left, anticlockwise, counterclockwise]
right: [right, clockwise]
red: [red, orange]
purple: [purple, violet]
achilles: Achilles
aias: [Aias, Ajax]
diomedes: Diomedes
odysseus: Odysseus
agamemnon: Agamemnon
menelaus: Menelaus
hector: Hector
glaucus: Glaucus
aeneas: Aeneas
sarpedon: Sarpedon
paris: Paris
acamas: Acamas
all: [all, both]
