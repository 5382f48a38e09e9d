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
	thrift       int32 // what spending the whole purse costs
	wings        int32 // and more again where there are areas for fliers only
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
}

// guards is how much of an area's worth its first unit secures, its first
// beside a base that holds the area already, and each later one.
type guards struct{ first, sentry, later int32 }

// scoring is steady's taste until it has enough points, and surviving its taste after that.
var scoring = taste{
	area: 19, point: 3767, urgency: 201, harvest: 1552, prospect: 4, base: 4218, roomy: 53,
	guards: [dangers]guards{calm: {2954, 115, 3}, menaced: {1452, 169, 103}, besieged: {1436, 60, 67}, overrun: {417, 117, 32}},
	body:   39, deadly: 309, sturdy: 618, flier: 100, thrift: 168, wings: 723, level: 35, outpost: 191, outpostShare: 234, early: 163,
	capture: 892, soften: 205, raze: 356, repel: 133, kill: 36, skirmish: 101, absence: 731, step: 0,
}

var surviving = taste{
	area: 568, point: 4, urgency: 0, harvest: 22, prospect: 3, base: 292, roomy: 24,
	guards: [dangers]guards{calm: {2157, 129, 39}, menaced: {1069, 425, 687}, besieged: {1418, 234, 142}, overrun: {528, 326, 267}},
	body:   53, deadly: 397, sturdy: 795, flier: 100, thrift: 130, wings: 391, level: 73, outpost: 170, outpostShare: 513, early: 36,
	capture: 244, soften: 116, raze: 152, repel: 89, kill: 24, skirmish: 119, absence: 489, step: 15,
}
