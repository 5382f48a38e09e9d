package player

// taste is what steady cares about. The numbers came from a search over
// simulated games, and mean something only beside one another.
type taste struct {
	// What an area is worth holding.
	area     int32
	point    int32 // more for each point that it scores
	urgency  int32 // and more again for each card drawn this round
	harvest  int32 // more for each resource that it yields
	prospect int32 // the same, on a planet with no base yet
	base     int32
	roomy    int32 // more for each unit that it holds

	guards [dangers]guards

	// Building.
	body         int32 // any new unit
	deadly       int32 // more if it always kills
	sturdy       int32 // more if it never dies
	flier        int32 // more if it flies
	wings        int32 // and more again where there are areas for fliers only
	thrift       int32 // what spending the whole purse costs
	level        int32 // per cent of the appeal that a level leads to, for each round left
	outpost      int32 // a new base
	outpostShare int32 // and this much of its planet's worth
	early        int32 // a build gains this share for each order left in the round

	// Attacking.
	capture  int32 // this much of an area's worth, for taking it
	soften   int32 // and for killing all its defenders without taking it
	raze     int32 // an invader's base
	repel    int32 // the area of an invader that has no base on the planet yet
	kill     int32
	skirmish int32 // what each costs
	absence  int32 // this much of what the attackers were worth where they stood

	step int32 // what moving a unit costs, so that none shuffles for nothing

	// Answering operations.
	menace int32 // beating hunters or a battery
	picket int32 // opening a blockaded route
	errand int32 // beating any other
	peril  int32 // taking a unit out of the hunters' way
}

// guards is how much of an area's worth its first unit secures, its first
// beside a base that holds the area already, and each later one.
type guards struct{ first, sentry, later int32 }

// scoring is steady's taste until it has enough points, and surviving its taste after that.
var scoring = taste{
	area: 14, point: 3069, urgency: 164, harvest: 1060, prospect: 5, base: 3002, roomy: 60,
	guards: [dangers]guards{calm: {3899, 156, 3}, menaced: {1227, 222, 48}, besieged: {1626, 33, 39}, overrun: {448, 77, 25}},
	body:   20, deadly: 164, sturdy: 479, flier: 163, thrift: 263, wings: 686, level: 43, outpost: 187, outpostShare: 312, early: 155,
	capture: 1223, soften: 173, raze: 321, repel: 131, kill: 37, skirmish: 147, absence: 1024, step: 2,
	menace: 1450, picket: 620, errand: 80, peril: 190,
}

var surviving = taste{
	area: 559, point: 4, urgency: 0, harvest: 23, prospect: 5, base: 392, roomy: 15,
	guards: [dangers]guards{calm: {2320, 97, 46}, menaced: {887, 325, 828}, besieged: {1964, 175, 127}, overrun: {1031, 250, 224}},
	body:   62, deadly: 334, sturdy: 974, flier: 75, thrift: 135, wings: 487, level: 81, outpost: 147, outpostShare: 594, early: 28,
	capture: 259, soften: 93, raze: 320, repel: 139, kill: 25, skirmish: 132, absence: 644, step: 22,
	menace: 1700, picket: 860, errand: 100, peril: 450,
}
