package packs

import (
	_ "embed"
	"sync"

	"github.com/BurntSushi/toml"
)

// Rating is how a choice at set-up changes the game's difficulty.
type Rating uint8

// The ratings.
const (
	Unrated Rating = iota
	MuchEasier
	Easier
	MuchTheSame
	Harder
	MuchHarder
)

// Names lets overlays spell a Rating.
func (Rating) Names() []string {
	return []string{"unrated", "much-easier", "easier", "much-the-same", "harder", "much-harder"}
}

// Challenge is what is known of a choice's difficulty.
type Challenge struct {
	Rating      Rating
	Measured    bool
	Wins, Usual int // of 100 simulated games, with the choice and without it
}

// Measures is how many of 100 simulated games of a built-in pack the player wins, bare and with each choice.
type Measures struct {
	Usual      int            `toml:"usual"`
	Overlays   map[string]int `toml:"overlays"`
	Commanders map[string]int `toml:"commanders"`
}

//go:embed measures.toml
var measuresFile string

var measures = sync.OnceValue(func() (byPack map[string]Measures) {
	if _, err := toml.Decode(measuresFile, &byPack); err != nil {
		panic(err) // it is embedded
	}
	return byPack
})

// overlayChallenge is as measured if the overlay is built in, and otherwise as it states.
func (p *Pack) overlayChallenge(o Overlay) Challenge {
	m := p.measures()
	if wins, ok := m.Overlays[o.ID]; ok && shipped(o.File) {
		return measured(wins, m.Without(o))
	}
	return o.Challenge
}

func (p *Pack) commanderChallenge(id string) Challenge {
	m := p.measures()
	if wins, ok := m.Commanders[id]; ok {
		return measured(wins, m.Usual)
	}
	return Challenge{}
}

// measures is empty for a user's pack, which may have changed anything, whatever its name.
func (p *Pack) measures() Measures {
	if p.root != nil {
		return Measures{}
	}
	return measures()[p.ID]
}

// Without is the wins that an overlay's are compared with: those with the one that it needs, if any.
func (m Measures) Without(o Overlay) int {
	if wins, ok := m.Overlays[o.Needs]; ok {
		return wins
	}
	return m.Usual
}

// measured goes by the odds of a win, since ten points mean more near nothing than near a half.
func measured(wins, usual int) Challenge {
	const some, much = 1.25, 2.5
	odds := func(wins int) float64 { return (float64(wins) + 0.5) / (float64(100-wins) + 0.5) }
	c := Challenge{Rating: MuchTheSame, Measured: true, Wins: wins, Usual: usual}
	switch change := odds(wins) / odds(usual); {
	case change > much:
		c.Rating = MuchEasier
	case change > some:
		c.Rating = Easier
	case change < 1/much:
		c.Rating = MuchHarder
	case change < 1/some:
		c.Rating = Harder
	}
	return c
}
