package packs

import (
	"slices"

	"invader/internal/ai/commander"
	"invader/internal/tomlfile"
	"invader/rules/event"
	"invader/rules/headquarters"
)

type headquartersFile struct {
	tomlfile.At
	Pool         int                         `key:"pool" need:"" range:"1,30" doc:"The most figures that one invader has away on operations (H5)."`
	Workers      int                         `key:"workers" range:"0,64" default:"1" doc:"Workers at the start (H4)."`
	Depot        int                         `key:"depot" range:"0,99" default:"2" doc:"Loads in each base's depot (H11)."`
	Shells       int                         `key:"shells" range:"1,99" default:"2" doc:"A battery's shells (H10)."`
	Hits         int                         `key:"hits" range:"1,15" default:"1" doc:"Units that a shell takes (H10)."`
	Plunder      int                         `key:"plunder" range:"0,99" doc:"Points for each load that you take from a depot or a convoy (H11)."`
	Memory       int                         `key:"memory" range:"1,999" default:"12" doc:"Cards over which a sighting fades (H1)."`
	BaseMemory   int                         `key:"base_memory" range:"1,999" default:"24" doc:"Cards for which an unseen base is remembered (H1)."`
	AntiAirEvery int                         `key:"anti_air_every" range:"1,99" default:"2" doc:"One garrison in this many brings anti-air (H12)."`
	AntiAir      []ref                       `key:"anti_air" range:"0,8" doc:"The roles of such a garrison."`
	Captives     bool                        `key:"captives" doc:"Whether hunters that win take a captive (H8)."`
	Ransom       int                         `key:"ransom" range:"0,99" doc:"Points that you lose with a captive, and gain by freeing it (H8)."`
	Missions     tomlfile.Named[missionFile] `key:"missions" doc:"What each mission takes: scout, search, hunt, blockade, battery, convoy, garrison, mines, shell, airlift, reload and worker."`
}

type missionFile struct {
	tomlfile.At
	On      bool               `key:"on" default:"true" doc:"Whether it can be started."`
	Cost    int                `key:"cost" doc:"In funds."`
	Again   int                `key:"again" doc:"The cost of sending standing hunters on."`
	Round   int                `key:"from_round" doc:"The first round in which it may start."`
	Alert   headquarters.Alert `key:"alert" doc:"The alert level that it needs (H3)."`
	Arrival int                `key:"cards" range:"0,99" doc:"Cards until it acts, arrives or ends. With 0 it is announced as a round opens, for that round's last card (H4)."`
	Stay    int                `key:"stay" range:"1,99" default:"2" doc:"Cards that scouts stay at each later planet, unless they are announced."`
	Rest    int                `key:"rest" doc:"Cards before it can go again."`
	Replace int                `key:"replace_after" doc:"Cards before it can go again once it is beaten."`
	Units   []ref              `key:"units" range:"0,8" doc:"Its figures, by role. The basic unit stands in, except in a battery. A search or an airlift adds a flier."`
	AnyTier bool               `key:"any_tier" doc:"Whether it may take figures that no building has unlocked yet."`
}

func (c *compiler) compileHeadquarters() *headquarters.Terms {
	file := &c.file.Headquarters
	if !file.Given() || !c.has(boardPart) {
		return nil
	}
	terms := &headquarters.Terms{
		Pool: file.Pool, Workers: file.Workers, Depot: file.Depot, Shells: file.Shells, Memory: file.Memory,
		BaseMemory:   file.BaseMemory,
		AntiAirEvery: file.AntiAirEvery, AntiAir: commander.Wants(c.Checker, c.Book, file.AntiAir, false),
		Fogless:  make([]bool, len(c.Factions)),
		Captives: file.Captives, Ransom: file.Ransom, Hits: file.Hits, Plunder: file.Plunder,
	}
	known := event.NoMission.Names()
	for _, e := range file.Missions {
		m := slices.Index(known, e.ID)
		if m <= 0 {
			c.Unknown("mission", e.Ref, known[1:])
			continue
		}
		v := e.Value
		terms.Missions[m] = headquarters.MissionTerms{
			On: v.On, Cost: v.Cost, Again: v.Again, Round: v.Round, Alert: v.Alert, Arrival: v.Arrival, Stay: v.Stay,
			Rest:    v.Rest,
			Replace: v.Replace, Units: commander.Wants(c.Checker, c.Book, v.Units, false), AnyTier: v.AnyTier,
		}
	}
	return terms
}
