package sim

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"invader/internal/names"
	"invader/internal/textfile"
)

// seal is the same once the sums have been printed and read again.
func (s Sums) seal() string {
	s.Seal = ""
	text, _ := json.Marshal(s) // names and numbers cannot fail
	return checksum(names.Printable(strings.ReplaceAll(string(text), `\ufffd`, "\ufffd")))
}

// Part is some of a batch's games, as a file reported them.
type Part struct {
	file string
	*Sums
}

func (p *Part) refuse(what, fix string) error {
	return textfile.Problem{File: p.file, What: what, Fix: fix}
}

// ReadParts reads the JSON reports in a file, which may hold several in a row.
func ReadParts(file string, r io.Reader) (parts []Part, err error) {
	const again = "write it again with `invader sim --json`"
	reports := json.NewDecoder(textfile.Decode(r))
	for {
		var report struct {
			Games  *int
			Solved json.RawMessage
			Sums   *Sums
		}
		err := reports.Decode(&report)
		p := Part{file, report.Sums}
		_, notJSON := errors.AsType[*json.SyntaxError](err)
		_, otherJSON := errors.AsType[*json.UnmarshalTypeError](err)
		switch {
		case errors.Is(err, io.EOF) && parts != nil:
			return parts, nil
		case errors.Is(err, io.EOF):
			return nil, p.refuse("is empty", again)
		case errors.Is(err, io.ErrUnexpectedEOF):
			return nil, p.refuse("is cut short", again)
		case notJSON || otherJSON || err == nil && report.Games == nil:
			return nil, p.refuse("is not a JSON report", "write each part with `invader sim --json`")
		case err != nil:
			return nil, textfile.Unreadable(file, err)
		case report.Solved != nil:
			return nil, p.refuse("is the answer of --solve, which is no part of a batch", "split a --sweep instead")
		case p.Sums == nil:
			return nil, p.refuse("has no sums, as it was edited or is from an earlier release", again)
		case p.Seal != p.seal() || len(p.Accounts) == 0 || *report.Games != p.games():
			return nil, p.refuse("has been changed since it was written", again)
		}
		parts = append(parts, p)
	}
}

// Merge joins a batch's parts, in any order, into the report that one run would give.
func Merge(parts []Part) (*Report, error) {
	slices.SortStableFunc(parts, func(a, b Part) int {
		return cmp.Or(cmp.Compare(a.First, b.First), cmp.Compare(a.end(), b.end()))
	})
	for i := 1; i < len(parts); i++ {
		if err := parts[i].matches(&parts[0]); err != nil {
			return nil, err
		}
	}
	for i := 1; i < len(parts); i++ {
		if err := parts[i].follows(&parts[i-1]); err != nil {
			return nil, err
		}
	}
	if last := parts[len(parts)-1]; last.Interrupted {
		return nil, last.refuse(fmt.Sprint("was interrupted before game ", last.end()),
			fmt.Sprintf("play the rest with --first %d, and name that part too", last.end()))
	}
	for _, p := range parts[1:] {
		parts[0].add(p.Sums)
	}
	return parts[0].report(), nil
}

// trait is something that parts must agree on.
type trait struct{ name, value string }

// traits leaves out how a name or a path was spelt.
func (s *Sums) traits() []trait {
	t := &s.Terms
	list := func(items []string) string { return strings.Join(items, ",") }
	all := []trait{
		{"version", t.Program}, {"--seed", fmt.Sprint(t.Seed)}, {"--player", t.Player}, {"--planets", list(t.Planets)},
		{"--option", list(t.Options)}, {"--by", list(t.By)}, {"--skill", t.Skill},
		{"--leader", t.Leader}, {"number of rule sets", fmt.Sprint(len(s.Accounts))},
	}
	for _, a := range s.Accounts {
		all = append(all, trait{"--sweep", settingsName(a.Legend.Settings)})
	}
	return all
}

func (p *Part) matches(first *Part) error {
	const fix = "give every part the same rules and flags, but for --first and --games"
	wanted := first.traits()
	for i, t := range p.traits() { // the count of rule sets comes before any trait that one part may lack
		if t != wanted[i] {
			return p.refuse(fmt.Sprintf("its %s is %s, and that of %s is %s",
				t.name, cmp.Or(t.value, "not given"), first.file, cmp.Or(wanted[i].value, "not given")), fix)
		}
	}
	for v := range p.Accounts {
		own, other := &p.Accounts[v], &first.Accounts[v]
		a, b := &own.Legend, &other.Legend
		switch {
		case a.Rules != b.Rules && a.Title == b.Title && a.Name == b.Name:
			return p.refuse(fmt.Sprintf("its rule files (%s, %s) differ from those of %s", a.Title, a.Name, first.file),
				"play the parts again on one copy of the rules")
		case a.Rules != b.Rules:
			return p.refuse(fmt.Sprintf("its rules are %s, %s, and those of %s are %s, %s",
				a.Title, a.Name, first.file, b.Title, b.Name), fix)
		case p.Terms.Position != first.Terms.Position:
			return p.refuse("its games start from another position (--from) than those of "+first.file, fix)
		case a.Rounds != b.Rounds:
			return p.refuse(fmt.Sprintf("its --rounds is %d, and that of %s is %d",
				a.Rounds, first.file, b.Rounds), fix)
		case !slices.EqualFunc(own.Lists, other.Lists, func(x, y list) bool { return slices.Equal(x.Names, y.Names) }):
			return p.refuse("counts other things than "+first.file, "play every part with one build of the program")
		}
	}
	return nil
}

func (p *Part) follows(before *Part) error {
	switch end := before.end(); {
	case p.First < end && p.games() > 0:
		return p.refuse(fmt.Sprintf("overlaps %s, as both have %s", before.file, gameSpan(p.First, min(end, p.end()))),
			"name each part once, and start each with --first where the last one ended")
	case p.First > end:
		return p.refuse(fmt.Sprintf("the parts are missing %s, between %s and this",
			gameSpan(end, p.First), before.file),
			fmt.Sprintf("play them with --first %d --games %d", end, p.First-end))
	}
	return nil
}

// gameSpan names the games from first until end.
func gameSpan(first, end int) string {
	if end == first+1 {
		return fmt.Sprint("game ", first)
	}
	return fmt.Sprintf("games %d to %d", first, end-1)
}

// Covers refuses a merged report that is not of the games that were meant. No number of games stands for any.
func (r *Report) Covers(first, games int) error {
	end := first + games
	if games == 0 {
		end = max(first+1, r.Sums.end())
	}
	if r.First == first && r.Sums.end() == end {
		return nil
	}
	return fmt.Errorf("the parts have %s, and not %s; name every part of the batch, and no other",
		gameSpan(r.First, r.Sums.end()), gameSpan(first, end))
}
