package event

import (
	"fmt"
)

// Rule is a numbered rule.
type Rule uint8

// The rules, section by section.
const (
	NoRule Rule = iota
	S1
	S2
	S3
	S4
	S5
	T1
	T2
	T3
	T4
	T5
	T6
	O1
	O2
	O3
	O4
	B1
	B2
	B3
	B4
	B5
	B6
	B7
	B8
	A1
	A2
	A3
	A4
	A5
	A6
	A7
	A8
	A9
	A10
	A11
	R1
	R2
	R3
	C1
	C2
	C3
	C4
	C5
	C6
	P1
	P2
	P3
	P4
	P5
	P6
	P7
	P8
	P9
	P10
	P11
	P12
	P13
	P14
	D1
	H1
	H2
	H3
	H4
	H5
	H6
	H7
	H8
	H9
	H10
	H11
	H12
	RuleCount
)

// Section is a run of rules that share a letter.
type Section struct {
	Letter, Title string
	First         Rule
}

// Sections lists the rulebook's sections in order.
var Sections = []Section{
	{"S", "Set-up", S1}, {"T", "A round", T1}, {"O", "Every order", O1}, {"B", "Build", B1},
	{"A", "Attack", A1}, {"R", "Research", R1}, {"C", "Combat", C1}, {"P", "Your side", P1},
	{"D", "Commanders", D1}, {"H", "Headquarters", H1},
}

func (r Rule) String() string {
	name := ""
	for _, s := range Sections {
		if r >= s.First {
			name = fmt.Sprint(s.Letter, int(r-s.First)+1)
		}
	}
	return name
}

// Rules is the other rules that had a say in an event, with NoRule in the places left over.
// If there is any, one is in the first place.
type Rules [4]Rule

// If is the rule if something is so, and otherwise NoRule.
func (r Rule) If(so bool) Rule {
	if so {
		return r
	}
	return NoRule
}
