return require("sea").keepInside, 2
