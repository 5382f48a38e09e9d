package game

// Regroup ends the round.
type Regroup struct{}

var regroupSyntax = spec("regroup", "", "Ends the round, and starts the next unless the game is over.", func(*reader) Move { return Regroup{} })

// Text implements Move.
func (Regroup) Text(*Game) string { return "regroup" }

func (Regroup) apply(g *Game) error { return g.engine.Regroup() }

// End ends the game on points.
type End struct{}

var endSyntax = spec("end", "", "Ends the game: the player wins with enough points.", func(*reader) Move { return End{} })

// Text implements Move.
func (End) Text(*Game) string { return "end" }

func (End) apply(g *Game) error { return g.engine.End() }
