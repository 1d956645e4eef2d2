"""Common objects, placed and turned as scripts expect them."""

from glife import *  # noqa: F401, F403 (scripts get glife's names from here too)
from glife import pattern

aircraft_carrier = pattern("2o$o2bo$2b2o!")
beehive = pattern("b2o$o2bo$b2o!", 0, -1)
block = pattern("2o$2o!")
boat = pattern("2o$obo$bo!")
eater = hook = pattern("2o$o$b3o$3bo!")
loaf = pattern("b2o$o2bo$obo$bo!")
long_boat = pattern("2o$obo$bobo$2bo!")
pond = pattern("b2o$o2bo$o2bo$b2o!")
ship = pattern("2o$obo$b2o!", -1, -1)
snake = pattern("ob2o$2obo!")
tub = pattern("bo$obo$bo!", -1, -1)

beacon = pattern("2o$o$3bo$2b2o!")
big_beacon = pattern("3o$3o$3o$3b3o$3b3o$3b3o!")
blinker = pattern("3o!", -1, 0)
clock = pattern("2bo$2o$2b2o$bo!")
pentadecathlon = pattern("2bo4bo$2ob4ob2o$2bo4bo!", 0, -1)

glider = pattern("b2o$2o$2bo!")
lwss = pattern("4o$o3bo$o$bo2bo!")
mwss = pattern("5o$o4bo$o$bo3bo$3bo!")
hwss = pattern("6o$o5bo$o$bo4bo$3b2o!")

bheptomino = pattern("2o$b2o$2o$o!")
herschel = pattern("3o$bo$b3o!")
pi = pattern("3o$obo$obo!")
queenbee = pattern("2o$2bo$3bo$3bo$3bo$2bo$2o!")
rabbits = pattern("o3b3o$3o2bo$bo!")
rpentomino = pattern("b2o$2o$bo!")
