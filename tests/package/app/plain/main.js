import "frostpane";
