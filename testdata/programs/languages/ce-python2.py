print "7"
