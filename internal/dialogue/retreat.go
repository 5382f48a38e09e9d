package dialogue

import (
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
)

// flight is what becomes of the player's retreating units if they leave it to the rules (P12).
type flight struct {
	at         game.State
	to         board.Area
	safe, lost board.Force
	caught     board.Force // cloaked, with nowhere to withdraw to (C5)
}

// Hear notes the retreat.
func (f *flight) Hear(ev *event.Event) {
	switch {
	case ev.Side != board.Player:
	case ev.Rule == event.C5 && ev.Kind == event.Destroyed:
		for _, u := range ev.Units.Units() {
			f.caught.Push(u)
		}
	case ev.Rule != event.P12:
	case ev.Kind == event.Retreated:
		f.to, _ = ev.To.Area()
		f.safe = ev.Units
	case ev.Kind == event.Destroyed:
		f.lost = ev.Units
	}
}

// usualFlight tries the battle's result out, once for each position.
func (d *Dialogue) usualFlight() *flight {
	if now := d.Game.State(); d.Fight.flight == nil || d.Fight.flight.at != now {
		d.Fight.flight = &flight{at: now}
		trial := d.Game.Fork()
		trial.Listen(d.Fight.flight)
		_ = trial.Do(&rules.Finish{}) // the retreat is heard even if what follows it fails
	}
	return d.Fight.flight
}

// cornered tells whether the program knows that no retreating unit has anywhere to go.
func (d *Dialogue) cornered() bool { return d.Voice.Tracked() && d.usualFlight().safe.Len() == 0 }

// caught is the player's cloaked units that the program knows to have nowhere to withdraw to.
func (d *Dialogue) caught() board.Force {
	if !d.Voice.Tracked() || d.Voice.Battle.Fight.Teams[combat.Player].Fled == 0 {
		return board.Force{}
	}
	return d.usualFlight().caught
}

// usualRetreat says what Enter does with the player's units that must retreat.
func (d *Dialogue) usualRetreat() string {
	v := d.Voice
	if !v.Tracked() {
		return d.say("You have {units} that must retreat.")
	}
	f := d.usualFlight()
	if f.safe.Len() == 0 {
		return "With nowhere to retreat, you lose " + v.Group(&f.lost) + "."
	}
	text := "You pull " + v.Group(&f.safe) + " back to " + v.ShortArea(f.to)
	if f.lost.Len() > 0 {
		text += ", and lose " + v.Group(&f.lost) + " for want of room"
	}
	return text + "."
}
