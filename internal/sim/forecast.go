package sim

import (
	"cmp"
	"fmt"
	"strings"
	"sync"

	"invader/dice"
	"invader/internal/ai/player"
	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/rules"
	"invader/rules/event"
)

// Futures is how many futures a forecast plays, which puts each chance within about two points.
const Futures = 2000

// Forecast is what the next cards are likely to do if the player does nothing but defend.
type Forecast struct {
	Futures int
	Cards   int         // in the longer horizon: a round's worth
	Areas   []Threat    // by area
	Guessed board.Areas // where the player's units are unlisted, and so estimated

	voice    narrate.Voice
	estimate armyPrice
	battle   bool // was open
}

// Threat is an area's chances in the next card, and in the next round of cards.
type Threat struct{ Card, Round Chances }

// Chances is how likely each thing is to happen at least once, from 0 to 1.
type Chances struct {
	Attacked float64 // an invader opens a battle there, or shells the player's units
	Taken    float64 // an invader comes to hold it
	Depleted float64 // partly or wholly
}

// Foresee forecasts a game from its position and its battles so far. It changes nothing.
func Foresee(h *history.History) (*Forecast, error) {
	return foresee(h.Game, estimateArmy(h), Futures)
}

func foresee(real *game.Game, e armyPrice, futures int) (*Forecast, error) {
	if real.Over() {
		return nil, real.Table().Ready()
	}
	now := real.Fork()
	f := &Forecast{
		Futures: futures, Cards: now.Rules.OrdersPerRound, Areas: make([]Threat, now.Areas.Len()),
		Guessed: now.AllUnlisted(), voice: narrate.VoiceOf(now), estimate: e, battle: now.Battle.Open,
	}
	// The futures' luck owes nothing to the game's seed, so they cannot hint at the real cards or dice.
	luck := dice.Stream(0).Fork(uint64(now.Played))
	reseed(now, &luck)
	if err := guessUnits(now, e.worth); err != nil {
		return nil, err
	}
	// The shares are fixed, so the answer does not depend on the number of cores.
	var shares [8]forecaster
	var errs [len(shares)]error
	var busy sync.WaitGroup
	for i := range shares {
		share := (futures + i) / len(shares)
		busy.Go(func() { errs[i] = shares[i].play(now, luck.Fork(uint64(i)), share) })
	}
	busy.Wait()
	for a := range f.Areas {
		threat := &f.Areas[a]
		for i := range shares {
			threat.Card.add(shares[i].counts[a].Card)
			threat.Round.add(shares[i].counts[a].Round)
		}
		threat.Card.scale(futures)
		threat.Round.scale(futures)
	}
	return f, cmp.Or(errs[:]...)
}

func reseed(g *game.Game, luck *dice.Stream) {
	g.Luck.Seed = luck.Next()
	g.Luck.Key(g.Played, 0)
}

func (c *Chances) add(o Chances) {
	*c = Chances{c.Attacked + o.Attacked, c.Taken + o.Taken, c.Depleted + o.Depleted}
}

func (c *Chances) scale(futures int) {
	n := float64(futures)
	*c = Chances{c.Attacked / n, c.Taken / n, c.Depleted / n}
}

// forecaster plays futures, and notes what befalls each area in the current one.
type forecaster struct {
	game                      *game.Game
	counts                    []Threat // by area
	defender                  player.Defender
	attacked, taken, depleted board.Areas
	invaded                   board.Areas // before the future began
}

// Hear implements event.Listener.
func (s *forecaster) Hear(ev *event.Event) {
	switch a, _ := ev.To.Area(); ev.Kind {
	case event.Engaged:
		s.attacked.Add(a)
	case event.Operated:
		if ev.Result == event.Hit {
			s.attacked.Add(a)
		}
	case event.Depleted:
		s.depleted.Add(a)
	}
}

// play plays some futures of a game, which it leaves alone.
func (s *forecaster) play(now *game.Game, luck dice.Stream, count int) error {
	s.game, s.counts = now.Fork(), make([]Threat, now.Areas.Len())
	s.game.Listen(s)
	if commanders := staff.Of(s.game); commanders != nil {
		commanders.Hurry()
	}
	start := now.State()
	for range count {
		s.game.Restore(&start)
		reseed(s.game, &luck)
		if err := s.future(); err != nil {
			return err
		}
	}
	return nil
}

// guessUnits has the simulated player list units of about a given price wherever the player's are unlisted.
func guessUnits(g *game.Game, worth int) (err error) {
	agent := player.Agent{Game: g, Worth: worth}
	sure := g.Army.Sure
	g.HandOver(true)
	for open := g.Table().Pending(); err == nil && (open == rules.WhoFights || open == rules.WhichUnits); {
		err = g.Do(agent.Choose(open))
		open = g.Table().Pending()
	}
	g.HandOver(false)
	g.Army.Sure = sure
	return err
}

func (s *forecaster) future() error {
	e := &s.game.Engine
	s.attacked, s.taken, s.depleted, s.invaded = 0, 0, 0, e.Invaded()
	if err := e.PlayOn(&s.defender, 1, s.apply); err != nil {
		return err
	}
	s.note(func(t *Threat) *Chances { return &t.Card })
	err := e.PlayOn(&s.defender, e.OrdersPerRound-1, s.apply)
	s.note(func(t *Threat) *Chances { return &t.Round })
	return err
}

func (s *forecaster) apply(m rules.Move) error {
	err := s.game.Do(m)
	s.taken |= s.game.Invaded() &^ s.invaded
	return err
}

func (s *forecaster) note(horizon func(*Threat) *Chances) {
	for a := range s.attacked.All() {
		horizon(&s.counts[a]).Attacked++
	}
	for a := range s.taken.All() {
		horizon(&s.counts[a]).Taken++
	}
	for a := range s.depleted.All() {
		horizon(&s.counts[a]).Depleted++
	}
}

// Percent spells a chance. It keeps 0% and 100% for what never and always happened.
func Percent(p float64) string {
	switch {
	case p > 0 && p < 0.01:
		return "<1%"
	case p > 0.99 && p < 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*p)
}

// Lines is the forecast in sentences: an area a line, and then its Notes.
func (f *Forecast) Lines() []string {
	v := f.voice
	cards := names.Count(f.Cards, "card", "cards")
	lines := []string{"The chances in the next card, and then in the next " + cards + ":"}
	var safe []string
	for a, threat := range f.Areas {
		var parts []string
		part := func(what string, card, round float64) {
			if round > 0 {
				parts = append(parts, fmt.Sprintf("%s %s then %s", v.Say(what), Percent(card), Percent(round)))
			}
		}
		part("attacked", threat.Card.Attacked, threat.Round.Attacked)
		part("taken", threat.Card.Taken, threat.Round.Taken)
		part("{depleted}", threat.Card.Depleted, threat.Round.Depleted)
		name := v.Area(board.Area(a))
		if v.Holder(board.Area(a)) == board.Player {
			name += ", yours"
		}
		if parts == nil {
			safe = append(safe, v.ShortArea(board.Area(a)))
		} else {
			lines = append(lines, name+": "+strings.Join(parts, "; ")+".")
		}
	}
	if safe != nil {
		lines = append(lines, "Nothing happened to "+names.Or(safe)+".")
	}
	return append(lines, f.Notes()...)
}

// Notes says what the forecast assumes.
func (f *Forecast) Notes() []string {
	v := f.voice
	notes := []string{
		fmt.Sprintf("From %d futures with the cards still in the deck, in which you only defend.", f.Futures),
	}
	if f.battle {
		notes = append(notes,
			"The open battle and the rest of its card are played first, and count as part of the next card.")
	}
	if f.Guessed != 0 {
		var areas []string
		for a := range f.Guessed.All() {
			units := v.Garrison(a)
			if units.Len() > 0 {
				areas = append(areas, v.Group(units)+" in "+v.ShortArea(a))
			}
		}
		basis := "your starting force"
		if f.estimate.battles > 0 {
			basis = names.Count(f.estimate.battles, "battle", "battles") + " so far"
		}
		notes = append(notes,
			v.Say("Your unlisted {units} are estimated from %s: %s.", basis, strings.Join(areas, "; ")))
	}
	var stale []string
	for a := range (v.Areas &^ f.Guessed).All() {
		if v.Stale(a) {
			stale = append(stale, v.ShortArea(a))
		}
	}
	if stale != nil {
		notes = append(notes,
			v.Say("Your {units} in %s are taken as last listed, which may be out of date.", names.And(stale)))
	}
	return notes
}
