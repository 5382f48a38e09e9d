package board

// What fits on one table. A pack's catalogue may be far larger; these caps keep
// a game's state one flat value.
const (
	MaxInvaders  = 5
	MaxSides     = int(FirstInvader) + MaxInvaders
	MaxPlanets   = 16
	MaxAreas     = 64
	MaxPaths     = 32
	MaxForce     = 15 // units in one line, area or side of a battle
	MaxAreaLimit = 10
	MaxKinds     = 40 // kinds of unit in one faction
	MaxBuildings = 8
	MaxLevels    = 9
	MaxLetters   = 4
	MaxOrders    = 4 // on one card
	MaxResources = 5 // points included
	MaxFigures   = 250
	MaxPoints    = 9999
	MaxRounds    = 9999
)
