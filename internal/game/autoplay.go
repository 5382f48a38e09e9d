package game

// autoplayMoves is the simulated player's commands.
var autoplayMoves []syntax[Move]

// Autopilot is the simulated player's part of the State.
type Autopilot struct{}

// AutopilotRecord is an Autopilot by name.
type AutopilotRecord struct{}

// autopilotScratch is the simulated player's working memory, which is not part of the State.
type autopilotScratch struct{}

func (g *Game) recordAutopilot() *AutopilotRecord { return nil }

func (r *reader) restoreAutopilot(*AutopilotRecord) {}
