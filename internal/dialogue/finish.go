package dialogue

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/names"
	"invader/internal/recap"
	"invader/internal/record"
	"invader/internal/share"
	"invader/packs"
	"invader/rules/event"
)

// hindsight is what is shown when a game is over.
type hindsight struct {
	recap.Recap
	advice record.Advice
}

// lookedAt is the ending that was last looked back on.
type lookedAt struct {
	state   game.State
	counted bool
}

// lookBack works out the recap of a game that is over, apart if it can, and counts a result that is final.
func (d *Dialogue) lookBack() {
	h, m := d.Session.History, &d.memory
	if !d.Game.Over() {
		m.inPlay, m.lookedAt, m.hindsight = true, nil, nil
		return
	}
	final := m.accepted || m.inPlay && (!d.defeated() || d.knowsAll()) // and not only opened to look at
	now := &lookedAt{d.Game.State(), final && h.Path() != ""}
	if m.lookedAt != nil && *m.lookedAt == *now {
		return
	}
	if m.lookedAt == nil || m.lookedAt.state != now.state {
		m.hindsight = nil
	}
	m.lookedAt = now
	var seen hindsight
	past, id := h.Past(), record.GameID(h.Header.Opening, h.Header.Replay)
	work := func() { seen = hindsightOf(past, id, now.counted) }
	then := func() {
		if m.lookedAt == now {
			m.hindsight = &seen
		}
	}
	if d.style.Later != nil {
		d.style.Later(work, then)
		return
	}
	work()
	then()
}

func hindsightOf(past *history.Past, id string, counts bool) hindsight {
	g := past.Game
	seen, shared := hindsight{Recap: recap.Of(past)}, share.Of(g)
	note := func(label string, sentences ...string) {
		text := strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")
		if text != "" {
			seen.Notes = append(seen.Notes, recap.Note{Label: label, Text: text})
		}
	}
	if seen.Autoplayed {
		note("Your record", "This game does not count, as the simulated player took part.")
	} else {
		result := record.ResultOf(id, g)
		all, err := record.Load()
		if counts && g.Ending != event.Undecided {
			all, err = record.Add(result)
		}
		own := all.Of(result.Pack.ID)
		if advice := record.LadderOf(g.Rules.Pack).Next(own); !advice.Again { // that is the retry
			seen.advice = advice
		}
		note("Your record", tallied(result.Rung, own), seen.advice.String(), faultOf(err))
	}
	note("Game code", shared.Code(), "starts this game for a friend.", shared.Caveat())
	return seen
}

func tallied(rung record.Rung, own record.Record) string {
	at := own.At(rung)
	switch len(at) {
	case 0:
		return ""
	case len(own):
		return rung.String() + ": " + at.Tally() + "."
	}
	return fmt.Sprintf("%s: %s (%d of %d in all).", rung, at.Tally(), own.Wins(), len(own))
}

func faultOf(err error) string {
	if err == nil {
		return ""
	}
	return err.Error() + "."
}

func (d *Dialogue) finish() error {
	d.lookBack()
	hasLog := d.style.ShowLog != nil // as it is now: a second front end lends its own only while it answers
	return d.Ask(func() Prompt { return d.finishPrompt(hasLog) })
}

func (d *Dialogue) finishPrompt(hasLog bool) Prompt {
	v, name := d.Voice, d.turnName()
	took := names.Count(v.Round, "round", "rounds") + " and " + names.Count(v.Played, name, name+"s")
	seen := cmp.Or(d.memory.hindsight, &hindsight{})
	p := Prompt{
		Title: "Defeat", Message: message(v.Verdict() + " The game took " + took + ". " + v.Secrets()),
		Backdrop: Alone, Recap: &seen.Recap, Before: seen.Aloud(),
	}
	if v.Won() {
		p.Title = "Victory"
	} else if v.Ending == event.Undecided {
		p.Title = "Undecided"
	}
	if hasLog {
		p.add(option("Read the log", "", func() error {
			d.style.ShowLog()
			return nil
		}))
	}
	p.add(option("Start a new game", "", d.SetUp))
	var ways []string
	for _, o := range d.sequels(seen.advice) {
		p.add(o.Option)
		ways = append(ways, o.ID+" for "+o.aloud)
	}
	p.add(option("Quit", "", d.quit))
	if d.style.Lines {
		p.Default = len(p.Options) - 1
	}
	p.Before = append(p.Before, "To play again, type "+strings.Join(ways, "; ")+".")
	p.Line = "The game is over. Type new for another, or undo to go back. Enter quits."
	return p
}

// nextGame is an answer that follows on from a finished game.
type nextGame struct {
	Option
	aloud string
}

// sequels is this game again, and whatever the record advises.
func (d *Dialogue) sequels(advice record.Advice) (all []nextGame) {
	g := d.Game
	offer := func(id, label, aloud string, choose func() error) {
		all = append(all, nextGame{Option{ID: id, Label: label, Choose: choose}, aloud})
	}
	retry := func() error {
		s := d.setUpAs(&share.Game{Rules: g.Rules, Start: game.Start{Setup: g.Setup}})
		s.given.Start.Seed = s.seed()
		return s.playGiven()
	}
	if g.Rules.HasBoard() {
		offer("retry", d.say("Retry this {galaxy}"), d.say("this {galaxy} with new luck"), retry)
	} else {
		offer("retry", "Retry with new luck", "new luck", retry)
	}
	offer("replay", "Replay the same luck", "the same luck", func() error { return d.setUpAs(share.Of(g)).playGiven() })
	if advice.Why != "" {
		name := advice.Rung.String()
		offer("onward", "Play "+name, name, func() error { return d.setUpRung(advice.Rung) })
	}
	return all
}

// setUpRung sets up another game of this pack, with the same expansions and house rules.
func (d *Dialogue) setUpRung(rung record.Rung) error {
	r := d.Game.Rules
	s := &setup{d: d, pack: cmp.Or(r.Pack, packs.Default)}
	if err := s.open(); err != nil {
		return err
	}
	with := slices.DeleteFunc(s.overlays.Ordered(r.With), s.isLevel)
	s.last.With, s.last.Player = s.overlays.Ordered(append(with, rung.Level.ID)), rung.Faction.ID
	if err := s.load(s.last.With, nil); err != nil {
		return err
	}
	switch {
	case !s.rules.HasBoard():
		return s.askAndStart()
	case rung.Faction.ID == "":
		return s.askFaction(nil, s.askCommanders)
	}
	return s.askCommanders()
}
