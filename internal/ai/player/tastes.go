package player

// What steady cares about. The numbers came from a search over simulated games,
// and mean something only beside one another.
var (
	// What an area is worth holding.
	areaWorth     int32 = 40
	pointWorth    int32 = 1000 // for each point, until it has enough
	harvestWorth  int32 = 100  // for each resource that it yields
	prospectWorth int32 = 40   // the same, on a planet with no base yet
	baseWorth     int32 = 300
	refugeWorth   int32 = 150 // any area, once it has only to survive

	// Building.
	bodyWorth    int32 = 100 // any new unit
	powerWorth   int32 = 300 // a new unit of full power
	thrift       int32 = 300 // what spending the whole purse costs
	wingWorth    int32 = 300 // a flier, where only fliers can score
	levelWorth   int32 = 60  // a full step up in power, for each round left
	outpostWorth int32 = 200 // a new base
	outpostShare int32 = 300 // and this much of its planet's worth
	earlyBuild   int32 = 50  // more for each order left in the round

	// Attacking.
	captureShare int32 = 1000 // of an area's worth, for taking it
	softenShare  int32 = 200  // for killing its defenders without taking it
	razeWorth    int32 = 200  // an invader's base
	killWorth    int32 = 60
	skirmishCost int32 = 60
	absenceShare int32 = 700 // of what the attackers were worth where they stood

	moveCost int32 = 10 // so that units do not shuffle for nothing
)

// guards is how much of an area's worth its first, second and later units secure, by danger.
var guards = [dangers][6]int32{
	calm:     {0, 900, 60, 30, 20, 10},
	menaced:  {0, 700, 200, 120, 80, 40},
	besieged: {0, 500, 300, 250, 200, 100},
}
