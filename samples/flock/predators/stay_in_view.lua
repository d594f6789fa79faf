return require("sea").keepInside, 4
