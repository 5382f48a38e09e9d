package notation

import "invader/rules"

var regroupSyntax = spec("regroup", "", "Ends the round, and starts the next unless the game is over.", func(*reader) rules.Move { return rules.Regroup{} })

var endSyntax = spec("end", "", "Ends the game: the player wins with enough points.", func(*reader) rules.Move { return rules.End{} })
