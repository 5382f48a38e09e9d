// Package commander is the thinking invader:
//
//	what it knows → strategy → priorities → proposals → one ranked list → orders
//
// A preset is a commander's file, and a concern is a section of one that makes proposals. A plan is the
// ranked list as it is kept, and a mind is all that a commander remembers from order to order.
//
// It reads only a belief.Picture, never the real position, the deck's order or the game's dice.
package commander

import (
	"fmt"
	"slices"

	"invader/factions"
	"invader/internal/ai/estimate"
	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/tomlfile"
	"invader/rules"
	"invader/rules/combat"
)

// Classic is the name for no commander: the invader goes by the book.
const Classic = "classic"

// Preset is one commander, as its file sets it. A section that is left out is neutral.
// Shares and weights are per cent.
type Preset struct {
	tomlfile.At
	ID string

	Name      string `key:"name" range:"1,24" doc:"Its name in set-up; made from the file's if left out."`
	About     string `key:"about" doc:"One line on how it plays."`
	ThinkTime int    `key:"think_time" range:"1,20" default:"1" doc:"It plans once in this many of its orders."`
	Fog       bool   `key:"fog" default:"true" doc:"With headquarters: whether it sees only what its units see."`

	Personality Personality              `key:"personality" doc:"Its temper."`
	Values      Values                   `key:"values" doc:"What an area is worth to it."`
	Strategy    Doctrine                 `key:"strategy" doc:"How it chooses among its goals and strategies."`
	Goals       tomlfile.Named[Goal]     `key:"goals" range:"0,16" doc:"Positions to reach."`
	Strategies  tomlfile.Named[Strategy] `key:"strategies" range:"0,32" doc:"Ways to reach them."`
	Priorities  Priorities               `key:"priorities" doc:"The rules that move its five priorities."`
	LookAhead   LookAhead                `key:"look_ahead" doc:"Trying its best few proposals over short futures."`
	Phrases     tomlfile.Named[[]string] `key:"phrases" doc:"Its own words, by reason: a list of each, which it takes in turn."`

	Construction Construction `key:"construction" doc:"Which building to raise."`
	Production   Production   `key:"production" doc:"Which units to make."`
	Squad        Squad        `key:"squad" doc:"When to go, and at what."`
	Territory    Territory    `key:"territory" doc:"Which path, base site, overflow area and area to deplete."`
	Defense      Defense      `key:"defense" doc:"Guarding its bases."`
	Scouting     Scouting     `key:"scouting" doc:"With headquarters: scouts and air searches."`
	Economy      Economy      `key:"economy" doc:"Handicaps, and with headquarters what it spends on."`
	Operations   Operations   `key:"operations" doc:"With headquarters: hunts, blockades and batteries."`

	concerns   []concern
	hqConcerns []concern // that need headquarters
	strengths  estimate.Strengths
	antiAir    []factions.Slots
	wings      []factions.Slots // the fliers that can take an area, and keep it
}

// concern is one section of a preset that makes proposals. Its struct's tags are the section's keys.
//
// To add one, write its file, as Favourite in example_test.go shows. Give Preset a field for it, with a key and a doc
// tag, and list that in Prepare: among hqConcerns if it needs headquarters. The loader, the schema and the reference
// then know the section. Planner.propose multiplies a score by the priority and the mode, and works out what the
// choice conflicts with. A new reason is a Motive, and a line in internal/narrate/commander.go.
type concern interface {
	// Given tells whether the preset has the section. The embedded At provides it.
	Given() bool
	// propose adds what the concern wants to the planner's list.
	propose(*Planner)
}

// loader checks a preset's sections against a pack, and looks up their names.
type loader struct {
	*tomlfile.Checker
	book *rules.Book
	// strict reports a role that nothing carries. Play passes over it, so that one preset serves every pack.
	strict bool
}

// Prepare checks a preset against a pack, and readies it to play that pack.
func (p *Preset) Prepare(checker *tomlfile.Checker, book *rules.Book, strict bool) {
	l := &loader{checker, book, strict}
	p.concerns = given(&p.Construction, &p.Production, &p.Squad, &p.Territory, &p.Defense)
	p.hqConcerns = given(garrisons{&p.Defense}, &p.Scouting, &p.Economy, &p.Operations)
	p.Construction.prepare(l)
	p.Production.prepare(l)
	p.Squad.prepare(l)
	p.Defense.prepare(l)
	p.prepareStrategies(l)
	p.Priorities.prepare(l)
	p.preparePhrases(l)
	p.strengths, p.antiAir = estimate.NewStrengths(&book.Combat), make([]factions.Slots, len(book.Factions))
	p.wings = make([]factions.Slots, len(book.Factions))
	for u := board.Unit(1); int(u) < len(book.Units); u++ {
		unit, fights := &book.Units[u], !book.Combat.Has(u, combat.Assist) && !book.Combat.Has(u, combat.Sacrifice)
		p.antiAir[unit.Faction].Put(unit.Slot, book.Combat.Profiles[u].Hits&board.Flying != 0)
		holdsTheAir := fights && unit.Moves == board.Flying && p.antiAir[unit.Faction].Has(unit.Slot)
		p.wings[unit.Faction].Put(unit.Slot, holdsTheAir)
	}
}

// given is those of some concerns that the preset has a section for.
func given(concerns ...concern) []concern {
	return slices.DeleteFunc(concerns, func(k concern) bool { return !k.Given() })
}

// Wants reads a list of roles, such as ["infantry*2", "siege@1"].
func Wants(checker *tomlfile.Checker, book *rules.Book, refs []tomlfile.Ref, strict bool) (wants []factions.Want) {
	for _, ref := range refs {
		want, ok := book.ParseWant(ref.ID)
		switch {
		case !ok:
			checker.Add(ref.At, "%s is not a role; write ROLE, ROLE*2, or ROLE@1 for one tier", names.Quote(ref.ID))
			continue
		case strict && !want.Carried():
			known := book.Roles()
			for _, u := range book.Units[1:] {
				if names.Nearest(want.Role, []string{u.ID}) != "" {
					known = append(known, u.ID)
				}
			}
			role := want.Role
			if want.Tier > 0 {
				role = fmt.Sprint(role, "@", want.Tier)
			}
			checker.Add(ref.At, "no unit of %s carries the role %s; %s",
				book.Name, names.Quote(role), names.Suggest(want.Role, known))
		}
		wants = append(wants, want)
	}
	return wants
}

func (l *loader) wants(refs ...tomlfile.Ref) []factions.Want {
	return Wants(l.Checker, l.book, refs, l.strict)
}

// percent takes a share of a score.
func percent(score int32, share int) int32 { return int32(int64(score) * int64(share) / 100) }
