// Package share turns the start of a game into a short code, and back.
//
// A code holds the seed, whichever choices of set-up the seed does not deal by itself, a short hash of the name of
// each pack, overlay and commander, and a fingerprint of their rules. So it can name no file: reading it
// looks for the hashes among the names that set-up lists.
package share

import (
	"errors"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/rules"
)

// formats is how many there can be. This one is number 0.
const formats = 4

// Game is what a code starts.
type Game struct {
	Rules *game.Rules
	Start game.Start
	// Paths is where each invader's first line stands, if the player's own picks put them elsewhere than the seed.
	Paths []board.Path
}

// Command is the `new` that starts it.
func (g *Game) Command() game.Command {
	c := game.Command{Move: new(g.Start)}
	for _, path := range g.Paths {
		c.Luck.Picks = append(c.Luck.Picks, rules.PathID(path))
	}
	return c
}

// Seat moves the player to the tracked seat or the reported one.
func (g *Game) Seat(tracked bool) {
	s := &g.Start.Setup
	s.Tracked = tracked
	if !tracked {
		s.Leader, s.Crossing, s.NoClock = 0, board.Nowhere, false
	}
}

// settled is the set-up that it comes to.
func (g *Game) settled() (rules.Setup, error) {
	trial := game.New(g.Rules)
	err := trial.Apply(g.Command())
	return trial.Setup, err
}

// Of is the start of a game, less whatever its seed gives unasked.
func Of(played *game.Game) *Game {
	g := &Game{Rules: played.Rules, Start: game.Start{Seed: played.Luck.Seed, Setup: played.Setup}}
	for side := range played.Sides.All() {
		g.Paths = append(g.Paths, played.Setup.Active[side])
	}
	var blank rules.Setup
	layout := func(s *rules.Setup) { s.Paths, s.Stated, s.Routes, s.Routed = blank.Paths, 0, blank.Routes, false }
	for _, drop := range []func(*Game, *rules.Setup){
		func(g *Game, _ *rules.Setup) { g.Paths = nil },
		func(_ *Game, s *rules.Setup) { s.Rounds = 0 },
		func(_ *Game, s *rules.Setup) { s.Leader = 0 },
		func(_ *Game, s *rules.Setup) { s.Invaders, s.Seated = blank.Invaders, 0 },
		func(_ *Game, s *rules.Setup) { layout(s) },
		func(_ *Game, s *rules.Setup) { layout(s); s.Tiles, s.HomeTile, s.HomeSite = blank.Tiles, 0, 0 },
		func(_ *Game, s *rules.Setup) { layout(s); s.Tiles = blank.Tiles },
		func(_ *Game, s *rules.Setup) { s.HomeTile, s.HomeSite = 0, 0 },
	} {
		shorter := *g
		drop(&shorter, &shorter.Start.Setup)
		if setup, err := shorter.settled(); err == nil && same(setup, played.Setup) {
			g = &shorter
		}
	}
	return g
}

// same compares settled set-ups, whether or not their routes were stated.
func same(a, b rules.Setup) bool {
	a.Routed = b.Routed
	return a == b
}

// Code spells it.
func (g *Game) Code() string {
	d, copied, format, mark := &digits{}, *g, 0, fingerprint(g.Rules)
	below(d, &format, formats)
	below(d, &mark, fingerprints)
	d.parts(new(partsOf(g.Rules)))
	d.start(&copied)
	return d.spell()
}

// ErrSlip refuses what is no code.
var ErrSlip = errors.New("that is no game's code, or it has a slip; compare each letter and digit with the original")

var errLater = errors.New("that code is from a later release of invader; upgrade to play it")

// IsCode tells whether a text is spelled as one, with no slip.
func IsCode(text string) bool {
	_, ok := parse(text)
	return ok
}

// Read loads the rules of a code, if they are here and the same as its sender's.
func Read(code string) (*Game, error) {
	d, ok := parse(code)
	if !ok {
		return nil, ErrSlip
	}
	var format, mark uint32
	var parts []part
	below(d, &format, formats)
	if format != 0 {
		return nil, errLater
	}
	below(d, &mark, fingerprints)
	d.parts(&parts)
	r, err := load(parts)
	if err != nil {
		return nil, err
	}
	g := &Game{Rules: r}
	d.start(g)
	_, err = g.settled()
	sound := err == nil && d.unread.Sign() == 0
	switch {
	case mark != fingerprint(r):
		return nil, g.differs(sound)
	case !sound:
		return nil, ErrSlip
	}
	return g, nil
}

// differs refuses a code whose rules have changed. If its set-up still makes sense, it says how to play that.
func (g *Game) differs(sound bool) error {
	refusal := &rules.Refusal{
		What: "that code's rules differ from yours, so the game would not be the same",
		Fix:  "use the same release of invader as its sender",
	}
	if own := OwnRules(g.Rules); own != nil {
		refusal.Fix = "ask its sender for their copy of " + names.And(own) + ", and use the same release of invader"
	}
	if sound {
		opening := notation.Spell(game.New(g.Rules), g.Command())
		refusal.Fix += ", or play its set-up by your rules with `" + opening + "`"
	}
	return refusal
}

// Caveat says what a friend needs besides the code, or is "".
func (g *Game) Caveat() string {
	own := OwnRules(g.Rules)
	if own == nil {
		return ""
	}
	return "It needs your own rules too: " + names.And(own) + "."
}
