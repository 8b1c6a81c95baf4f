// What people call things. The words before a colon find each other, and those after it too.
// Other forms of a word need not be here.

const GROUPS = `
step footstep footfall foot feet walk boot shoe tread
run sprint: step footstep
gun gunshot gunfire firearm weapon shot shoot: pistol handgun revolver rifle shotgun laser
pistol handgun revolver
bullet: gun shot impact
laser zap blaster beam pew phaser
reload magazine ammo
explosion explode boom blast bomb grenade detonation kaboom
impact hit strike thud bump collision crash smash knock
punch slap kick melee body flesh
hurt pain damage ouch injury wound
death die dead dying kill
swing whoosh swoosh swish woosh slash sword blade
jump hop leap bounce
land fall
coin pickup collect money gold gem loot
powerup upgrade boost bonus
life 1up heal health
win victory success fanfare reward achievement complete
lose defeat fail gameover
glass window shatter bottle pane break
metal steel iron clang clank
wood wooden timber plank crate
stone rock concrete brick
gravel dirt sand pebble
grass leaf leaves foliage
door gate hatch
click button press tap select
ui menu interface gui hud
hover rollover highlight
toggle switch checkbox
confirm ok accept yes
cancel back dismiss
error wrong invalid denied buzzer fail
notify notification alert message ping ding chime
type key keyboard typewriter
creature monster beast zombie undead enemy dragon: groan growl roar
animal wildlife: wolf dog crow bird owl frog cricket
groan moan
growl snarl roar
scream screech shriek yell shout
hiss snake
squeak mouse rat
dog bark woof
bird tweet chirp: crow raven owl
crow raven
cricket insect bug
frog toad ribbit
storm: thunder rain wind
thunder lightning
rain drizzle downpour shower
wind gust breeze gale
fire flame burn campfire torch crackle
water liquid: splash drip puddle stream sea rain
splash puddle: water
drip drop droplet
stream river brook creek waterfall
sea ocean wave surf
engine motor car vehicle truck
rotor helicopter chopper propeller drone
thruster rocket jet spaceship
horn honk klaxon
siren alarm police ambulance
radio static interference
crowd audience people stadium
card deck poker
ambience ambient atmosphere background bed
music song soundtrack theme tune bgm: score track playlist
dialogue dialog line speech voiceover vo say talk
scatterer scatter random
effect fx: bus
reverb echo hall
`;

/** Pairs of the words that are asked for, and all that they find. */
export const SYNONYMS = GROUPS.trim().split("\n").map((line) => [line.split(":")[0].split(" "), line.split(/:? /)]);
