// Package game is one game in play: a position, its luck, and who sits in each seat.
// Screens, scripts and the simulator all change a game through Apply.
//
// A command is a move with any luck that is stated for it. A person answers for the player's
// seat unless an agent has been handed it; the book answers for an invader unless it has an advisor.
package game

import (
	"slices"
	"strings"

	"invader/dice"
	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/headquarters"
	"invader/rules/lang"
)

// Rules is everything that a game is played by.
type Rules struct {
	*rules.Book
	Recipe
	Files        []File              // what it was compiled from, in order
	Notes        []string            // what the player should know about how it was put together
	Headquarters *headquarters.Terms // nil without that overlay
	Roster       Roster
}

// Roster knows which agents play, and seats them at a game.
type Roster interface {
	// Seat sets a game's Player and any Advisor, and adds their hooks.
	Seat(*Game)
	// Commands tells whether a faction has a commander when it invades.
	Commands(board.Faction) bool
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
	Inherited bool   `json:"inherited,omitempty"` // it is built in, and lies under the pack
}

// Game is a game in play. It points into itself, so it is not copied; its State is.
type Game struct {
	Engine rules.Engine
	Rules  *Rules
	Setup  rules.Setup
	// Dealing is all the luck of the set-up, if the game was Recording and written rules took part in it.
	Dealing         *Stated
	*rules.Position // the engine's
	Luck            dice.Luck

	HQ      *headquarters.Headquarters // nil without that overlay
	Player  Player
	Advisor Advisor // nil if no invader has a commander

	// Recording keeps each command's questions in Asked, at some cost.
	Recording bool
	Asked     []Asked
	Answered  *lang.Question // by the last answer, if Recording

	decider  decider
	autoplay autoplay
	exact    rules.Move // the last move with nothing left to the seed, if that differs
}

// New is a table with no game on it yet. Its first command is a Start.
func New(r *Rules) *Game {
	g := &Game{Rules: r}
	g.decider.g = g
	g.Position = &g.Engine.Position
	g.Engine.Sit(r.Book, &g.decider)
	r.Roster.Seat(g)
	if r.Headquarters != nil {
		g.HQ = r.Headquarters.Attach(&g.Engine)
	}
	g.Listen(nil)
	return g
}

// Of is the game that an engine plays, for the moves that need more than the rules.
func Of(e *rules.Engine) *Game { return e.Decider.(*decider).g }

// Table is the position with its book.
func (g *Game) Table() rules.Table { return g.Engine.Table }

// Watcher is a listener that also follows what written rules do and decide, at some cost.
type Watcher interface{ Watch(lang.Happening) }

// Listen sets who hears the game's events, before its advisor does; nil for nobody.
func (g *Game) Listen(l event.Listener) {
	g.Engine.Ears, g.Engine.Machine().Listen = event.Ears{}, nil
	g.Engine.Ears.Add(l)
	if g.Advisor != nil {
		g.Engine.Ears.Add(g.Advisor.Ears())
	}
	if w, watches := l.(Watcher); watches {
		g.Engine.Machine().Listen = w.Watch
	}
}

// State is all that changes during a game, as one value that == compares.
type State struct {
	rules.Position
	Luck  dice.Luck
	hooks [maxHooks]rules.Snapshot
}

const maxHooks = 2 // the commanders, and headquarters

// State copies the game as it stands.
func (g *Game) State() State {
	s := State{Position: *g.Position, Luck: g.Luck}
	for i, hook := range g.Engine.Hooks {
		s.hooks[i] = hook.Snapshot()
	}
	return s
}

// Restore stands the game at a state that it, or one by the same rules, has had.
func (g *Game) Restore(s *State) {
	*g.Position, g.Luck = s.Position, s.Luck
	for _, snapshot := range s.hooks[:len(g.Engine.Hooks)] {
		snapshot.Restore(&g.Engine)
	}
}

// Fork is a separate game at the same point, with no listener.
func (g *Game) Fork() *Game {
	fork, state := New(g.Rules), g.State()
	fork.Setup, fork.Dealing = g.Setup, g.Dealing
	fork.Restore(&state)
	return fork
}

// Command is a move with any luck that is stated for it.
type Command struct {
	Move rules.Move
	Luck Stated
}

// Do applies a move with no stated luck.
func (g *Game) Do(m rules.Move) error { return g.Apply(Command{Move: m}) }

// Apply carries out a command. One that fails changes nothing, though a
// listener may have heard its first events.
func (g *Game) Apply(c Command) error {
	g.Asked, g.exact = g.Asked[:0], nil
	setup, state := g.Setup, g.State() // stated luck can prove impossible halfway, and a written rule can fail
	g.decider.stated = c.Luck
	if c.Luck.Salt != 0 {
		g.Luck.Key(g.Played, c.Luck.Salt)
	}
	err := g.apply(c.Move)
	if err == nil || g.decider.err != nil { // luck that was refused comes before whatever it led to
		err = g.decider.verdict()
	}
	g.decider = decider{g: g}
	if err != nil {
		g.Setup = setup
		g.Restore(&state)
		return err
	}
	if _, starts := c.Move.(*Start); starts {
		g.keepDealing(c)
	}
	return nil
}

func (g *Game) apply(m rules.Move) error {
	if _, answers := m.(rules.Answer); answers && g.Recording {
		g.Answered, _ = g.Engine.Machine().Question()
	}
	return g.Engine.Apply(m)
}

// Exact restates the command just applied with every card, roll, pick and
// choice stated. The game must be Recording.
func (g *Game) Exact(c Command) Command { return g.restate(c, g.Asked) }

func (g *Game) restate(c Command, asked []Asked) Command {
	exact := Command{Move: c.Move, Luck: Stated{Salt: c.Luck.Salt}}
	if _, draws := c.Move.(*rules.Draw); draws && g.Rules.HasDeck() {
		exact.Move = &rules.Draw{Card: g.Engine.LastCard, Stated: true}
	} else if g.exact != nil {
		exact.Move = g.exact
	}
	for _, a := range asked {
		exact.Luck.Add(g.Table(), a)
	}
	return exact
}

// CheckNames refuses a recipe with a file that no script could name.
func (r Recipe) CheckNames() error {
	for _, name := range slices.Concat([]string{r.Pack}, r.With, r.Commanders) {
		if strings.ContainsFunc(name, names.Unprintable) || strings.ContainsAny(name, `"“”`) {
			return &rules.Refusal{
				What: "a script cannot name " + names.Quote(name),
				Fix:  "rename the file, with no control character or quotation mark",
			}
		}
	}
	return nil
}
