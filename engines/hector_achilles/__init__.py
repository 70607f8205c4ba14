"""Hector and Achilles, an unofficial version of Phalanx's card game for two."""

from engines.hector_achilles.engine import HectorAchilles

ENGINE = HectorAchilles
