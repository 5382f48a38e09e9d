package board

// Source says whose a rule or a table row is.
type Source uint8

// The sources. House is the default, so that a user's row never passes for ours
// or the author's.
const (
	House Source = iota
	Guide
	BoardGame
	Ours
)

// SourceNames spells each Source as packs do.
var SourceNames = []string{"house", "guide", "game", "ours"}

func (s Source) String() string { return SourceNames[s] }

// Names lets packs spell a Source.
func (Source) Names() []string { return SourceNames }
