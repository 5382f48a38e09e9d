// Package game is a whole game's state, the typed commands that change it, and
// their text. The TUI, scripts and the simulator all change a game through Apply.
package game

import (
	"invader/dice"
	"invader/internal/ai/commander"
	"invader/rules"
)

// Rules is everything that a game is played by.
type Rules struct {
	*rules.Book
	Recipe
	Files []File // what it was compiled from, in order

	ByFaction       []*commander.Preset // nil if every faction is classic; otherwise nil for each that is
	PlayerCommander *commander.Preset   // weighs the simulated player's proposals

	Notes []string // what the player should know about how it was put together
}

// Recipe names a rule set as `new` does.
type Recipe struct {
	Pack string   `json:"pack"`
	With []string `json:"with,omitempty"`
	// Commanders is NAME for every invader, FACTION:NAME for one, or player:NAME.
	Commanders []string `json:"commanders,omitempty"`
}

// File is one rule file.
type File struct {
	Name      string `json:"name"`
	Text      string `json:"text"`
	Commander string `json:"commander,omitempty"` // the name that it was asked for by, if it is a preset
}

// State is all that changes during a game, as one flat value.
type State struct {
	rules.Position
	Luck      dice.Luck
	Autopilot Autopilot
	Chiefs    Chiefs
}

// Game is a game in play. It points into itself, so it is not copied; its State is.
type Game struct {
	Rules *Rules
	Setup rules.Setup
	State

	// Recording keeps each command's questions in Asked, at some cost.
	Recording bool
	Asked     []Asked

	// Hasty has commanders skip their look-ahead.
	Hasty bool

	engine  rules.Engine
	staff   *staff // nil until a commander needs it
	decider decider
	pilot   autopilotScratch
	exact   Move // the last move with nothing left to the seed, if that differs
}

// New is a table with no game on it yet. Its first command is a Start.
func New(r *Rules) *Game {
	g := &Game{Rules: r}
	g.decider.g = g
	g.engine.Table, g.engine.Decider = g.Table(), &g.decider
	g.Listen(nil)
	return g
}

// Fork is a separate game at the same point, with no listener.
func (g *Game) Fork() *Game {
	fork := New(g.Rules)
	fork.Setup, fork.State = g.Setup, g.State
	return fork
}

// Table is the position with its book.
func (g *Game) Table() rules.Table { return rules.Table{Book: g.Rules.Book, Position: &g.Position} }

// Move is what a command does.
type Move interface {
	// Text spells the move as a script does.
	Text(g *Game) string
	apply(g *Game) error
}

// Command is a move with any luck that is stated for it.
type Command struct {
	Move Move
	Luck Stated
}

// Text spells the command as a script does.
func (c Command) Text(g *Game) string { return c.Move.Text(g) + c.Luck.text() }

// Do applies a move with no stated luck.
func (g *Game) Do(m Move) error { return g.Apply(Command{Move: m}) }

// Apply carries out a command. One that fails changes nothing, though a
// listener may have heard its first events.
func (g *Game) Apply(c Command) error {
	g.Asked, g.exact = g.Asked[:0], nil
	if c.Luck.none() {
		return c.Move.apply(g)
	}
	return g.applyStated(c)
}

// applyStated keeps a copy, since stated luck can prove impossible halfway through.
func (g *Game) applyStated(c Command) error {
	setup, state := g.Setup, g.State
	g.decider.stated = c.Luck
	if c.Luck.Salt != 0 {
		g.Luck.Key(g.Played, c.Luck.Salt)
	}
	err := c.Move.apply(g)
	if err == nil {
		err = g.decider.verdict()
	}
	g.decider = decider{g: g}
	if err != nil {
		g.Setup, g.State = setup, state
	}
	return err
}

// Exact restates the command just applied with every card, roll, pick and
// choice stated. The game must be Recording.
func (g *Game) Exact(c Command) Command {
	exact := Command{Move: c.Move, Luck: Stated{Salt: c.Luck.Salt}}
	if g.exact != nil {
		exact.Move = g.exact
	}
	for _, asked := range g.Asked {
		exact.Luck.Add(g.Table(), asked)
	}
	return exact
}
