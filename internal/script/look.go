package script

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/lang"
)

// sight is a part of the position that `look` describes.
type sight struct {
	id       string
	describe func() []string
}

func sights(v narrate.Voice) (all []sight) {
	for a, id := range v.Program.Members(lang.Area) {
		all = append(all, sight{id, func() []string { return lookAtLinked(v, board.Area(a)) }})
	}
	if !v.HasBoard() {
		return all
	}
	for p := range v.Planets.All() {
		all = append(all, sight{v.Tile(p).ID, func() []string { return v.LookAtPlanet(p) }})
	}
	for side := range (v.Sides | board.Only(board.Player)).All() {
		all = append(all, sight{v.SideID(side), func() []string { return v.LookAtSide(side) }})
	}
	for a := range v.Areas.All() {
		all = append(all, sight{v.AreaID(a), func() []string { return []string{v.LookAtArea(a)} }})
	}
	for p := range v.Paths.All() {
		all = append(all, sight{rules.PathID(p), func() []string { return []string{v.LookAtPath(p)} }})
	}
	return all
}

// lookAtLinked describes an area of the pack's own map.
func lookAtLinked(v narrate.Voice, a board.Area) []string {
	p, store := v.Program, v.Store()
	links := names.Each(p.Map.Links[a].All(), func(to board.Area) string { return names.Title(p.Map.Areas[to]) })
	lines := []string{names.Title(p.Map.Areas[a]) + " is linked to " + cmp.Or(names.And(links), "nothing") + "."}
	if tags := p.Map.Tags[a]; len(tags) > 0 {
		lines = append(lines, "Tags: "+names.And(tags)+".")
	}
	for _, c := range p.Counters {
		at := slices.Index(c.Per, lang.Area)
		if at < 0 || c.Hidden && !v.Over() {
			continue
		}
		var owners [2]lang.Value
		owners[at] = lang.Value(a)
		if len(c.Per) == 1 {
			lines = append(lines, fmt.Sprintf("%s: %d.", lang.Label(c.ID), store[p.Cell(c, owners)]))
			continue
		}
		var counts []string
		for other, id := range p.Members(c.Per[1-at]) {
			owners[1-at] = lang.Value(other)
			if n := store[p.Cell(c, owners)]; n != 0 {
				counts = append(counts, fmt.Sprint(n, " for ", names.Title(id)))
			}
		}
		lines = append(lines, lang.Label(c.ID)+": "+cmp.Or(names.And(counts), "none")+".")
	}
	return lines
}

func sightIDs(all []sight) (ids []string) {
	for _, s := range all {
		ids = append(ids, s.id)
	}
	return ids
}

func (s *Session) look(line notation.Line) ([]narrate.Entry, error) {
	v := s.voice()
	if line.Blank() {
		return printed(event.LookLine, v.Look()), nil
	}
	all, name := sights(v), line.String()
	if v.HasBoard() && name == v.Faction(board.Player).ID {
		name = v.SideID(board.Player)
	}
	i := slices.Index(sightIDs(all), name)
	if i < 0 {
		return nil, &rules.Refusal{
			What: "there is no " + names.Quote(name) + " to look at", Fix: names.Suggest(name, sightIDs(all)),
		}
	}
	return printed(event.LookLine, all[i].describe()), nil
}

// count reads a command's one number, from 1 to most.
func count(verb string, line notation.Line, most int) (int, error) {
	n, err := strconv.Atoi(line.String())
	if err != nil || n < 1 || n > most {
		return 0, &rules.Refusal{
			What: fmt.Sprintf("`%s` cannot take %s", verb, names.Quote(line.String())),
			Fix:  fmt.Sprintf("give a number from 1 to %d, or none", most),
		}
	}
	return n, nil
}

func (s *Session) why(line notation.Line) ([]narrate.Entry, error) {
	var told []narrate.Entry
	for step := range s.History.Steps {
		told = narrate.Spoken(step.Entries)
		break
	}
	if len(told) == 0 {
		return printed(event.WhyLine, []string{"The last command said nothing."}), nil
	}
	if !line.Blank() {
		n, err := count("why", line, len(told))
		if err != nil {
			return nil, err
		}
		return printed(event.WhyLine, append([]string{told[n-1].Text}, s.voice().Explain(told[n-1])...)), nil
	}
	lines := make([]string, len(told))
	for i, e := range told {
		lines[i] = strings.Join(append([]string{fmt.Sprint(i+1, ". ", e.Text)}, e.Why...), " ")
		if len(e.Rules) > 0 {
			lines[i] += " By " + names.And(e.Rules) + "."
		}
	}
	return printed(event.WhyLine, lines), nil
}

func (s *Session) log(line notation.Line) (entries []narrate.Entry, err error) {
	const usual = 5
	left := math.MaxInt
	if line.String() != "all" {
		left, err = count("log", notation.Line{Words: []string{cmp.Or(line.String(), fmt.Sprint(usual))}}, MaxLines)
		if err != nil {
			return nil, err
		}
	}
	var steps [][]narrate.Entry
	for step := range s.History.Steps {
		steps = append(steps, step.Entries)
		if len(steps) == left {
			break
		}
	}
	for _, step := range slices.Backward(steps) {
		entries = append(entries, printed(event.LogLine, narrate.Aloud(step))...)
	}
	return entries, nil
}

func (s *Session) inspect(line notation.Line) ([]narrate.Entry, error) {
	var lines, known []string
	v := s.voice()
	if !v.HasBoard() {
		return nil, v.Words.Refuse("this game has no commanders to inspect; `look` describes it")
	}
	for side := range v.Sides.All() {
		known = append(known, v.SideID(side))
		if line.Blank() || line.String() == v.SideID(side) {
			lines = append(lines, v.Inspected(side, narrate.Inspect(s.History.Game, side))...)
		}
	}
	if lines == nil {
		return nil, v.Words.Refuse("%s is not {a invader}; %s", names.Quote(line.String()),
			names.Suggest(line.String(), known))
	}
	return printed(event.InspectLine, lines), nil
}
