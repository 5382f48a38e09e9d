package sim

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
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
	"invader/rules/lang"
)

// Futures is how many futures a forecast plays, which puts each chance within about two points.
const Futures = 2000

// fewestTurns is the longer horizon in a pack with no board, whose rounds may be single turns.
const fewestTurns = 4

// Forecast is what the next cards are likely to do if the player does nothing but defend.
type Forecast struct {
	Futures int
	Cards   int         // in the longer horizon: a round's worth
	Areas   []Threat    // by area
	Guessed board.Areas // where the player's units are unlisted, and so estimated

	Prospects []Prospect // of the pack's own rules

	voice    narrate.Voice
	machine  *lang.Machine // names the counters' owners
	estimate armyPrice
	battle   bool // was open
	question bool // likewise
	dropped  bool // the rest of the turn is left out, to keep a secret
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
	if !h.Game.Rules.HasBoard() {
		return foresee(h.Game, armyPrice{}, Futures)
	}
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
		machine: now.Engine.Machine(), question: now.Turn.Rest.Asking(),
	}
	f.dropped = dropSecretRest(now)
	now.Engine.Namer = real.Engine.Namer
	if !now.Rules.HasBoard() {
		f.Cards = max(f.Cards, fewestTurns)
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
		busy.Go(func() { errs[i] = shares[i].play(now, luck.Fork(uint64(i)), share, f.Cards) })
	}
	busy.Wait()
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, err
	}
	f.addProspects(now, shares[:])
	for a := range f.Areas {
		threat := &f.Areas[a]
		for i := range shares {
			threat.Card.add(shares[i].counts[a].Card)
			threat.Round.add(shares[i].counts[a].Round)
		}
		threat.Card.scale(futures)
		threat.Round.scale(futures)
	}
	return f, nil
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
	before                    *lang.Store // likewise
	byCard, byRound           sightings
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
func (s *forecaster) play(now *game.Game, luck dice.Stream, count, cards int) error {
	s.game, s.counts = now.Fork(), make([]Threat, now.Areas.Len())
	s.game.Listen(s)
	if commanders := staff.Of(s.game); commanders != nil {
		commanders.Hurry()
	}
	p, start := now.Rules.Program, now.State()
	s.before, s.byCard, s.byRound = now.Store(), newSightings(p), newSightings(p)
	s.game.Engine.Machine().Fired = make([]int, len(p.Names))
	for i := range count {
		runtime.Gosched() // the shares fill every core, and a screen may be waiting to draw
		s.game.Restore(&start)
		if i%futuresPerGuess == 0 && p.HasSecrets() {
			guessSecrets(s.game, &luck)
			start = s.game.State()
		}
		reseed(s.game, &luck)
		if err := s.future(cards); err != nil {
			return err
		}
	}
	return nil
}

// guessUnits has the simulated player list units of about a given price wherever the player's are unlisted.
func guessUnits(g *game.Game, worth int) (err error) {
	agent := player.At(g)
	agent.Worth = worth
	sure := g.Army.Sure
	g.HandOver(true)
	for err == nil {
		open := g.Table().Pending()
		if open == rules.WhatAnswer && g.AllUnlisted() != 0 { // the futures answer it
			open = rules.WhichUnits
		}
		if open != rules.WhoFights && open != rules.WhichUnits {
			break
		}
		err = g.Do(agent.Choose(open))
	}
	g.HandOver(false)
	g.Army.Sure = sure
	return err
}

func (s *forecaster) future(cards int) error {
	e := &s.game.Engine
	s.attacked, s.taken, s.depleted, s.invaded = 0, 0, 0, e.Invaded()
	clear(e.Machine().Fired)
	if e.Turn.Open() && !e.Battle.Open {
		if err := s.apply(goOn{}); err != nil {
			return err
		}
	}
	if err := e.PlayOn(&s.defender, 1, s.apply); err != nil {
		return err
	}
	s.note(func(t *Threat) *Chances { return &t.Card })
	s.byCard.note(e.Machine(), s.before)
	err := e.PlayOn(&s.defender, cards-1, s.apply)
	s.note(func(t *Threat) *Chances { return &t.Round })
	s.byRound.note(e.Machine(), s.before)
	return err
}

func (s *forecaster) apply(m rules.Move) error {
	err := s.game.Engine.Apply(m) // no luck is stated, and a failure ends the forecast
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
	lines := []string{f.Heading()}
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
	return slices.Concat(lines, f.ProspectLines(), f.Notes())
}

// card is what the opponent's go is called.
func (f *Forecast) card() string {
	if f.voice.HasDeck() {
		return "card"
	}
	return "turn"
}

// Heading says what the two chances in each line are.
func (f *Forecast) Heading() string {
	cards := names.Count(f.Cards, f.card(), f.card()+"s")
	return "The chances in the next " + f.card() + ", and then in the next " + cards + ":"
}

// Notes says what the forecast assumes.
func (f *Forecast) Notes() []string {
	v := f.voice
	notes := []string{
		fmt.Sprintf("From %d futures with the cards still in the deck, in which you only defend.", f.Futures),
	}
	if !v.HasBoard() {
		notes[0] = fmt.Sprintf("From %d futures in which you take no action.", f.Futures)
	}
	if !v.HasBoard() && f.Prospects == nil {
		notes = append(notes, "Nothing that you can see changed in any of them.")
	}
	if v.Program.Questions != nil {
		notes = append(notes, "Questions are answered as in a simulated game.")
	}
	if f.dropped {
		notes = append(notes, "The rule that is under way reads what is hidden, so the rest of it is left out.")
	} else if f.question {
		notes = append(notes, "The open question and what follows it are played first, and count as part of the next "+
			f.card()+".")
	}
	if v.Program.HasSecrets() {
		notes = append(notes, "What is hidden is guessed from other simulated games, so this tells nothing of it.")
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
