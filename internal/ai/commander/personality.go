package commander

import "invader/internal/tomlfile"

// Personality is a commander's temper. Each value is neutral at 50, and is also an input.
type Personality struct {
	tomlfile.At
	Aggression int `key:"aggression" range:"0,100" default:"50" doc:"How much it prefers the player's areas to free ones, and going to waiting. It raises its attacks in the first three rounds."`
	Greed      int `key:"greed" range:"0,100" default:"50" doc:"How much it wants resource areas. It raises the resources that it takes in the first three rounds."`
	Caution    int `key:"caution" range:"0,100" default:"50" doc:"How good it wants its odds, the more so after losses. It raises the share of its attacks that win."`
}

const neutral = 50

// lean is what a personality value makes of a score, per cent: a quarter at 0, and four times at 100.
func lean(value int) int {
	if value < neutral {
		return 100 - 75*(neutral-value)/neutral
	}
	return 100 + 300*(value-neutral)/neutral
}

// leastOdds is the chance, per cent, below which a line that may wait does not attack.
func (pl *Planner) leastOdds() int {
	const most = 75
	temper := &pl.preset.Personality
	timid := max(0, temper.Caution-neutral) + max(0, neutral-temper.Aggression)
	return min(most, timid+pl.stung())
}

// stung is how much more it minds its odds, per cent, for the attacks that were thrown back.
func (pl *Planner) stung() int {
	return int(pl.mind.Setbacks) * pl.preset.Squad.Wariness * pl.preset.Personality.Caution / neutral
}

// MaxSetbacks is the most beaten attacks that a commander keeps count of.
const MaxSetbacks = 9

// Attacked notes how an attack went.
func (m *Mind) Attacked(won bool) {
	if won {
		m.Setbacks = 0
	} else {
		m.Beaten, m.Setbacks = true, min(MaxSetbacks, m.Setbacks+1)
	}
}
