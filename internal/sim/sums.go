package sim

import (
	"slices"
	"strings"
)

// Sums is all that a report is made from. They are whole numbers with their names, so they add up to the same
// however the games were shared among workers or machines, and need no rule file to be read.
type Sums struct {
	Terms       terms     `json:"terms"`
	First       int       `json:"first"`
	Interrupted bool      `json:"interrupted,omitempty"`
	Accounts    []account `json:"accounts"` // by variant
	Seal        string    `json:"seal"`     // a checksum of the rest
}

// terms is what the parts of a batch have in common, besides their rules.
type terms struct {
	Program  string   `json:"program"`
	Seed     uint64   `json:"seed,string"`
	Skill    string   `json:"skill"`
	Player   string   `json:"player,omitempty"`
	Leader   string   `json:"leader,omitempty"`
	Planets  []string `json:"planets,omitempty"`
	Options  []string `json:"options,omitempty"`
	From     string   `json:"from,omitempty"`
	Position string   `json:"position,omitempty"` // a checksum of what From holds
	By       []string `json:"by,omitempty"`
}

// account is one variant's sums.
type account struct {
	Legend legend                      `json:"legend"`
	Lists  []list                      `json:"lists"`
	By     map[string]map[string]score `json:"by,omitempty"` // by dimension, then value
	Breaks []Break                     `json:"breaks,omitempty"`

	// Beside the first variant.
	Gained  int64            `json:"gained,omitempty"`  // games won where that lost
	Lost    int64            `json:"lost,omitempty"`    // and the other way round
	Squares map[string]int64 `json:"squares,omitempty"` // of each game's differences, by the column's key
}

// score is some games and the wins among them.
type score struct {
	Games int64 `json:"games"`
	Wins  int64 `json:"wins"`
}

func (s score) plus(other score) score { return score{s.Games + other.Games, s.Wins + other.Wins} }

// list is the counts of some things of one kind.
type list struct {
	Topic  topic    `json:"topic"`
	Table  string   `json:"table,omitempty"` // which, if they are a table's rows
	Names  []string `json:"names"`
	Counts []int64  `json:"counts"`
	Rare   []string `json:"rare,omitempty"` // the names that go unmentioned unless they came up
}

// label is one of the things in a sentence.
func (l *list) label(i int) string { return strings.TrimSpace(l.Table + " " + l.Names[i]) }

// key is one of the things among all of a variant's.
func (l *list) key(i int) string { return string(l.Topic) + ":" + l.label(i) }

func (l *list) of(name string) int64 {
	if i := slices.Index(l.Names, name); i >= 0 {
		return l.Counts[i]
	}
	return 0
}

// counts is nil only for a list that the pack does not have.
func (l *list) counts() (all []Count) {
	if l.Topic != "" {
		all = []Count{}
	}
	for i, name := range l.Names {
		if l.Counts[i] != 0 || !slices.Contains(l.Rare, name) {
			all = append(all, Count{name, l.Counts[i]})
		}
	}
	return all
}

// list is the first on a topic, or else an empty one.
func (a *account) list(t topic) *list {
	if i := slices.IndexFunc(a.Lists, func(l list) bool { return l.Topic == t }); i >= 0 {
		return &a.Lists[i]
	}
	return &list{}
}

func (a *account) total(t total) int64 { return a.list(ofTotals).of(totalNames[t]) }

// add takes in later games of the same variant.
func (a *account) add(other *account) {
	for i, l := range other.Lists {
		for j, n := range l.Counts {
			a.Lists[i].Counts[j] += n
		}
	}
	for dimension, scores := range other.By {
		for value, s := range scores {
			a.By[dimension][value] = a.By[dimension][value].plus(s)
		}
	}
	if a.Squares == nil {
		a.Squares = map[string]int64{}
	}
	for key, n := range other.Squares {
		a.Squares[key] += n
	}
	a.Gained, a.Lost = a.Gained+other.Gained, a.Lost+other.Lost
	a.Breaks = append(a.Breaks, other.Breaks...)
	a.Breaks = a.Breaks[:min(len(a.Breaks), maxBreaks)]
}

func (s *Sums) games() int { return int(s.Accounts[0].total(games)) }

// end is the number of the game after the last.
func (s *Sums) end() int { return s.First + s.games() }

// add takes in the games that come next.
func (s *Sums) add(next *Sums) {
	for v := range s.Accounts {
		s.Accounts[v].add(&next.Accounts[v])
	}
	s.Interrupted = next.Interrupted
}
