package commander

import (
	"invader/factions"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/internal/tomlfile"
)

// Production proposes units. Each building still makes only what it has unlocked, or the basic unit.
type Production struct {
	tomlfile.At
	Waves  tomlfile.Named[Wave] `key:"waves" range:"0,32" doc:"What to make, wave after wave, by any name."`
	Cycle  bool                 `key:"cycle" default:"true" doc:"Whether the waves start again after the last, or stop."`
	Fill   bool                 `key:"fill" default:"true" doc:"Whether a building that cannot serve the wave makes its strongest unit, or goes by the book."`
	Thrift bool                 `key:"thrift" doc:"Whether a base with no enemy on its planet makes its weakest units, to keep the better figures for the fighting."`
}

// Wave is a list of units to make in order.
type Wave struct {
	tomlfile.At
	Units []tomlfile.Ref `key:"units" need:"" range:"1,16" doc:"Roles or units, such as infantry*2. An entry is not passed until it has been built."`
	From  int            `key:"from_round" doc:"The wave waits for this round."`

	wants []factions.Want
}

// WavePlace is how far production has come.
type WavePlace struct {
	Wave  uint8 `json:"wave"`
	Entry uint8 `json:"entry"`
	Made  uint8 `json:"made"`
}

func (k *Production) prepare(l *loader) {
	for i := range k.Waves {
		k.Waves[i].Value.wants = l.wants(k.Waves[i].Value.Units...)
	}
}

// head is the entry that production stands at, passing over those that the faction has no unit for.
func (k *Production) head(at *WavePlace, f board.Faction) *factions.Want {
	for wraps := 0; wraps < 2; {
		switch {
		case int(at.Wave) >= len(k.Waves):
			if !k.Cycle {
				return nil
			}
			*at, wraps = WavePlace{}, wraps+1
		case int(at.Entry) >= len(k.Waves[at.Wave].Value.wants):
			*at = WavePlace{Wave: at.Wave + 1}
		default:
			want := &k.Waves[at.Wave].Value.wants[at.Entry]
			if want.In(f) != 0 && int(at.Made) < want.Count {
				return want
			}
			at.Entry, at.Made = at.Entry+1, 0
		}
	}
	return nil
}

// next is the entry to build now, if its round has come, and how many of it are left.
func (k *Production) next(pl *Planner) (*factions.Want, int) {
	at := &pl.mind.Wave
	if want := k.head(at, pl.seat.Faction); want != nil && pl.Round >= k.Waves[at.Wave].Value.From {
		return want, want.Count - int(at.Made)
	}
	return nil, 0
}

func (k *Production) built(at *WavePlace, f board.Faction, slot uint8) {
	if want := k.head(at, f); want != nil && want.In(f).Has(slot) {
		at.Made++
	}
}

// Scores that rank the reasons for a unit.
const (
	fillScore    = 100
	waveScore    = 300
	antiAirScore = 400
	thriftScore  = 500
)

func (k *Production) propose(pl *Planner) {
	if !pl.tasks.Has(board.Build) {
		return
	}
	ready := pl.makeable()
	if want, left := k.next(pl); want != nil {
		if u := pl.Best(pl.faction, ready&want.In(pl.seat.Faction)); u != board.NoUnit {
			pl.propose(making(pl.Units[u].Slot, left, NextInWave), waveScore)
		}
	}
	if k.Thrift {
		k.save(pl, ready)
	}
	if !k.Fill {
		return
	}
	var top int32
	for slot := range ready.All() {
		top = max(top, pl.strengthOf(slot))
	}
	for slot := range ready.All() {
		pl.propose(making(slot, 0, Strongest), max(1, fillScore*pl.strengthOf(slot)/top))
	}
}

// save proposes the two weakest units for each quiet planet.
// The box is the limit, and units never leave their planet.
func (k *Production) save(pl *Planner, ready factions.Slots) {
	quiet := pl.PlanetsOf(pl.Bases(pl.side)) &^ pl.PlanetsOf(pl.Presence(board.Player)|pl.aloft())
	for score := int32(thriftScore); quiet != 0 && ready != 0 && score > thriftScore-2; score-- {
		weakest := ready.First()
		for slot := range ready.All() {
			if pl.strengthOf(slot) < pl.strengthOf(weakest) {
				weakest = slot
			}
		}
		ready.Remove(weakest)
		choice := making(weakest, 0, Thrift)
		for planet := range quiet.All() {
			choice.Squad = planet.Place()
			pl.propose(choice, score)
		}
	}
}

// making is the choice to make a unit so many times; 0 for any number.
func making(slot uint8, times int, motive Motive) Choice {
	return Choice{Act: Make, N: slot, Uses: uint8(times), Axis: plan.Military, Motive: motive}
}

// makeable is the units that are unlocked, and have a figure left.
func (pl *Planner) makeable() factions.Slots {
	return pl.seat.Stocked(pl.Unlocked(pl.faction, &pl.seat.Levels))
}

func (pl *Planner) strengthOf(slot uint8) int32 { return pl.preset.strengths[pl.faction.Units[slot]] }
