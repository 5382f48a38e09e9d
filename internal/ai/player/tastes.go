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
	power        int32 // a new unit of full power
	thrift       int32 // what spending the whole purse costs
	wings        int32 // a flier, where there are areas for fliers only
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
	area: 28, point: 2936, urgency: 300, harvest: 1110, prospect: 12, base: 3373, roomy: 37,
	guards: [dangers]guards{calm: {2102, 100, 0}, menaced: {827, 203, 103}, besieged: {1440, 147, 47}, overrun: {543, 157, 57}},
	body:   49, power: 696, thrift: 145, wings: 628, level: 34, outpost: 138, outpostShare: 274, early: 184,
	capture: 702, soften: 234, raze: 465, repel: 167, kill: 22, skirmish: 146, absence: 637, step: 4,
}

var surviving = taste{
	area: 301, point: 8, urgency: 0, harvest: 33, prospect: 0, base: 326, roomy: 18,
	guards: [dangers]guards{calm: {1549, 133, 33}, menaced: {814, 440, 340}, besieged: {1370, 262, 162}, overrun: {378, 297, 197}},
	body:   81, power: 1081, thrift: 130, wings: 231, level: 85, outpost: 211, outpostShare: 396, early: 21,
	capture: 329, soften: 181, raze: 131, repel: 86, kill: 22, skirmish: 160, absence: 689, step: 3,
}
