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

func (k *Production) prepare(w *workshop) {
	for i := range k.Waves {
		k.Waves[i].Value.wants = w.wants(k.Waves[i].Value.Units...)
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
func (k *Production) next(c *council) (*factions.Want, int) {
	at := &c.mind.Wave
	if want := k.head(at, c.seat.Faction); want != nil && c.Round >= k.Waves[at.Wave].Value.From {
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

func (k *Production) propose(c *council) {
	if !c.tasks.Has(board.Build) {
		return
	}
	ready := c.seat.Stocked(c.Unlocked(c.faction, &c.seat.Levels))
	if want, left := k.next(c); want != nil {
		if u := c.Best(c.faction, ready&want.In(c.seat.Faction)); u != board.NoUnit {
			c.propose(Choice{Act: Make, N: c.Units[u].Slot, Uses: uint8(left), Axis: plan.Military, Motive: NextInWave}, waveScore)
		}
	}
	if k.Thrift {
		k.save(c, ready)
	}
	if !k.Fill {
		return
	}
	var top int32
	for slot := range ready.All() {
		top = max(top, c.preset.power[c.faction.Units[slot]])
	}
	for slot := range ready.All() {
		c.propose(Choice{Act: Make, N: slot, Axis: plan.Military, Motive: Strongest}, max(1, fillScore*c.preset.power[c.faction.Units[slot]]/top))
	}
}

// save proposes the two weakest units for each quiet planet. The box is the limit, and units never leave their planet.
func (k *Production) save(c *council, ready factions.Slots) {
	quiet := c.PlanetsOf(c.Bases(c.side)) &^ c.PlanetsOf(c.Presence(board.Player)|c.aloft())
	for score := int32(thriftScore); quiet != 0 && ready != 0 && score > thriftScore-2; score-- {
		weakest := ready.First()
		for slot := range ready.All() {
			if c.preset.power[c.faction.Units[slot]] < c.preset.power[c.faction.Units[weakest]] {
				weakest = slot
			}
		}
		ready.Remove(weakest)
		for planet := range quiet.All() {
			c.propose(Choice{Act: Make, N: weakest, Squad: planet.Place(), Axis: plan.Military, Motive: Thrift}, score)
		}
	}
}
