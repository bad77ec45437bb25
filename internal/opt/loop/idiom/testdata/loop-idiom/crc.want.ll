target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

@crc.table.change_reflected = private unnamed_addr constant [256 x i32] [i32 0, i32 1996959894, i32 -301047508, i32 -1727442502, i32 124634137, i32 1886057615, i32 -379345611, i32 -1637575261, i32 249268274, i32 2044508324, i32 -522852066, i32 -1747789432, i32 162941995, i32 2125561021, i32 -407360249, i32 -1866523247, i32 498536548, i32 1789927666, i32 -205950648, i32 -2067906082, i32 450548861, i32 1843258603, i32 -187386543, i32 -2083289657, i32 325883990, i32 1684777152, i32 -43845254, i32 -1973040660, i32 335633487, i32 1661365465, i32 -99664541, i32 -1928851979, i32 997073096, i32 1281953886, i32 -715111964, i32 -1570279054, i32 1006888145, i32 1258607687, i32 -770865667, i32 -1526024853, i32 901097722, i32 1119000684, i32 -608450090, i32 -1396901568, i32 853044451, i32 1172266101, i32 -589951537, i32 -1412350631, i32 651767980, i32 1373503546, i32 -925412992, i32 -1076862698, i32 565507253, i32 1454621731, i32 -809855591, i32 -1195530993, i32 671266974, i32 1594198024, i32 -972236366, i32 -1324619484, i32 795835527, i32 1483230225, i32 -1050600021, i32 -1234817731, i32 1994146192, i32 31158534, i32 -1731059524, i32 -271249366, i32 1907459465, i32 112637215, i32 -1614814043, i32 -390540237, i32 2013776290, i32 251722036, i32 -1777751922, i32 -519137256, i32 2137656763, i32 141376813, i32 -1855689577, i32 -429695999, i32 1802195444, i32 476864866, i32 -2056965928, i32 -228458418, i32 1812370925, i32 453092731, i32 -2113342271, i32 -183516073, i32 1706088902, i32 314042704, i32 -1950435094, i32 -54949764, i32 1658658271, i32 366619977, i32 -1932296973, i32 -69972891, i32 1303535960, i32 984961486, i32 -1547960204, i32 -725929758, i32 1256170817, i32 1037604311, i32 -1529756563, i32 -740887301, i32 1131014506, i32 879679996, i32 -1385723834, i32 -631195440, i32 1141124467, i32 855842277, i32 -1442165665, i32 -586318647, i32 1342533948, i32 654459306, i32 -1106571248, i32 -921952122, i32 1466479909, i32 544179635, i32 -1184443383, i32 -832445281, i32 1591671054, i32 702138776, i32 -1328506846, i32 -942167884, i32 1504918807, i32 783551873, i32 -1212326853, i32 -1061524307, i32 -306674912, i32 -1698712650, i32 62317068, i32 1957810842, i32 -355121351, i32 -1647151185, i32 81470997, i32 1943803523, i32 -480048366, i32 -1805370492, i32 225274430, i32 2053790376, i32 -468791541, i32 -1828061283, i32 167816743, i32 2097651377, i32 -267414716, i32 -2029476910, i32 503444072, i32 1762050814, i32 -144550051, i32 -2140837941, i32 426522225, i32 1852507879, i32 -19653770, i32 -1982649376, i32 282753626, i32 1742555852, i32 -105259153, i32 -1900089351, i32 397917763, i32 1622183637, i32 -690576408, i32 -1580100738, i32 953729732, i32 1340076626, i32 -776247311, i32 -1497606297, i32 1068828381, i32 1219638859, i32 -670225446, i32 -1358292148, i32 906185462, i32 1090812512, i32 -547295293, i32 -1469587627, i32 829329135, i32 1181335161, i32 -882789492, i32 -1134132454, i32 628085408, i32 1382605366, i32 -871598187, i32 -1156888829, i32 570562233, i32 1426400815, i32 -977650754, i32 -1296233688, i32 733239954, i32 1555261956, i32 -1026031705, i32 -1244606671, i32 752459403, i32 1541320221, i32 -1687895376, i32 -328994266, i32 1969922972, i32 40735498, i32 -1677130071, i32 -351390145, i32 1913087877, i32 83908371, i32 -1782625662, i32 -491226604, i32 2075208622, i32 213261112, i32 -1831694693, i32 -438977011, i32 2094854071, i32 198958881, i32 -2032938284, i32 -237706686, i32 1759359992, i32 534414190, i32 -2118248755, i32 -155638181, i32 1873836001, i32 414664567, i32 -2012718362, i32 -15766928, i32 1711684554, i32 285281116, i32 -1889165569, i32 -127750551, i32 1634467795, i32 376229701, i32 -1609899400, i32 -686959890, i32 1308918612, i32 956543938, i32 -1486412191, i32 -799009033, i32 1231636301, i32 1047427035, i32 -1362007478, i32 -640263460, i32 1088359270, i32 936918000, i32 -1447252397, i32 -558129467, i32 1202900863, i32 817233897, i32 -1111625188, i32 -893730166, i32 1404277552, i32 615818150, i32 -1160759803, i32 -841546093, i32 1423857449, i32 601450431, i32 -1285129682, i32 -1000256840, i32 1567103746, i32 711928724, i32 -1274298825, i32 -1022587231, i32 1510334235, i32 755167117], align 4
@crc.table.change_top_bit_first = private unnamed_addr constant [256 x i16] [i16 0, i16 4129, i16 8258, i16 12387, i16 16516, i16 20645, i16 24774, i16 28903, i16 -32504, i16 -28375, i16 -24246, i16 -20117, i16 -15988, i16 -11859, i16 -7730, i16 -3601, i16 4657, i16 528, i16 12915, i16 8786, i16 21173, i16 17044, i16 29431, i16 25302, i16 -27847, i16 -31976, i16 -19589, i16 -23718, i16 -11331, i16 -15460, i16 -3073, i16 -7202, i16 9314, i16 13379, i16 1056, i16 5121, i16 25830, i16 29895, i16 17572, i16 21637, i16 -23190, i16 -19125, i16 -31448, i16 -27383, i16 -6674, i16 -2609, i16 -14932, i16 -10867, i16 13907, i16 9842, i16 5649, i16 1584, i16 30423, i16 26358, i16 22165, i16 18100, i16 -18597, i16 -22662, i16 -26855, i16 -30920, i16 -2081, i16 -6146, i16 -10339, i16 -14404, i16 18628, i16 22757, i16 26758, i16 30887, i16 2112, i16 6241, i16 10242, i16 14371, i16 -13876, i16 -9747, i16 -5746, i16 -1617, i16 -30392, i16 -26263, i16 -22262, i16 -18133, i16 23285, i16 19156, i16 31415, i16 27286, i16 6769, i16 2640, i16 14899, i16 10770, i16 -9219, i16 -13348, i16 -1089, i16 -5218, i16 -25735, i16 -29864, i16 -17605, i16 -21734, i16 27814, i16 31879, i16 19684, i16 23749, i16 11298, i16 15363, i16 3168, i16 7233, i16 -4690, i16 -625, i16 -12820, i16 -8755, i16 -21206, i16 -17141, i16 -29336, i16 -25271, i16 32407, i16 28342, i16 24277, i16 20212, i16 15891, i16 11826, i16 7761, i16 3696, i16 -97, i16 -4162, i16 -8227, i16 -12292, i16 -16613, i16 -20678, i16 -24743, i16 -28808, i16 -28280, i16 -32343, i16 -20022, i16 -24085, i16 -12020, i16 -16083, i16 -3762, i16 -7825, i16 4224, i16 161, i16 12482, i16 8419, i16 20484, i16 16421, i16 28742, i16 24679, i16 -31815, i16 -27752, i16 -23557, i16 -19494, i16 -15555, i16 -11492, i16 -7297, i16 -3234, i16 689, i16 4752, i16 8947, i16 13010, i16 16949, i16 21012, i16 25207, i16 29270, i16 -18966, i16 -23093, i16 -27224, i16 -31351, i16 -2706, i16 -6833, i16 -10964, i16 -15091, i16 13538, i16 9411, i16 5280, i16 1153, i16 29798, i16 25671, i16 21540, i16 17413, i16 -22565, i16 -18438, i16 -30823, i16 -26696, i16 -6305, i16 -2178, i16 -14563, i16 -10436, i16 9939, i16 14066, i16 1681, i16 5808, i16 26199, i16 30326, i16 17941, i16 22068, i16 -9908, i16 -13971, i16 -1778, i16 -5841, i16 -26168, i16 -30231, i16 -18038, i16 -22101, i16 22596, i16 18533, i16 30726, i16 26663, i16 6336, i16 2273, i16 14466, i16 10403, i16 -13443, i16 -9380, i16 -5313, i16 -1250, i16 -29703, i16 -25640, i16 -21573, i16 -17510, i16 19061, i16 23124, i16 27191, i16 31254, i16 2801, i16 6864, i16 10931, i16 14994, i16 -722, i16 -4849, i16 -8852, i16 -12979, i16 -16982, i16 -21109, i16 -25112, i16 -29239, i16 31782, i16 27655, i16 23652, i16 19525, i16 15522, i16 11395, i16 7392, i16 3265, i16 -4321, i16 -194, i16 -12451, i16 -8324, i16 -20581, i16 -16454, i16 -28711, i16 -24584, i16 28183, i16 32310, i16 20053, i16 24180, i16 11923, i16 16050, i16 3793, i16 7920], align 2
@crc.table.change_with_data_and_a_mask = private unnamed_addr constant [256 x i8] c"\00^\BC\E2a?\DD\83\C2\9C~ \A3\FD\1FA\9D\C3!\7F\FC\A2@\1E_\01\E3\BD>`\82\DC#}\9F\C1B\1C\FE\A0\E1\BF]\03\80\DE<b\BE\E0\02\\\DF\81c=|\22\C0\9E\1DC\A1\FFF\18\FA\A4'y\9B\C5\84\DA8f\E5\BBY\07\DB\85g9\BA\E4\06X\19G\A5\FBx&\C4\9Ae;\D9\87\04Z\B8\E6\A7\F9\1BE\C6\98z$\F8\A6D\1A\99\C7%{:d\86\D8[\05\E7\B9\8C\D20n\ED\B3Q\0FN\10\F2\AC/q\93\CD\11O\AD\F3p.\CC\92\D3\8Do1\B2\EC\0EP\AF\F1\13M\CE\90r,m3\D1\8F\0CR\B0\EE2l\8E\D0S\0D\EF\B1\F0\AEL\12\91\CF-s\CA\94v(\AB\F5\17I\08V\B4\EAi7\D5\8BW\09\EB\B56h\8A\D4\95\CB)w\F4\AAH\16\E9\B7U\0B\88\D64j+u\97\C9J\14\F6\A8t*\C8\96\15K\A9\F7\B6\E8\0AT\D7\89k5", align 1

define i32 @change_reflected(i32 %start, i8 %byte) {
entry:
  %0 = freeze i32 %start
  %1 = lshr i32 %0, 0
  %2 = trunc i32 %1 to i8
  %3 = zext i8 %2 to i64
  %4 = getelementptr inbounds nuw i32, ptr @crc.table.change_reflected, i64 %3
  %5 = load i32, ptr %4, align 4
  %6 = lshr i32 %0, 8
  %7 = xor i32 %5, %6
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi i32 [ %start, %entry ], [ %r, %loop ]
  %low = and i32 %c, 1
  %clear = icmp eq i32 %low, 0
  %s = lshr i32 %c, 1
  %f = xor i32 %s, -306674912
  %r = select i1 %clear, i32 %s, i32 %f
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i32 [ %7, %loop ]
  ret i32 %result
}

define i16 @change_top_bit_first(i16 %start, i8 %byte) {
entry:
  %0 = freeze i16 %start
  %1 = lshr i16 %0, 8
  %2 = trunc i16 %1 to i8
  %3 = zext i8 %2 to i64
  %4 = getelementptr inbounds nuw i16, ptr @crc.table.change_top_bit_first, i64 %3
  %5 = load i16, ptr %4, align 2
  %6 = shl i16 %0, 8
  %7 = xor i16 %5, %6
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi i16 [ %start, %entry ], [ %r, %loop ]
  %top = icmp slt i16 %c, 0
  %s = shl i16 %c, 1
  %f = xor i16 %s, 4129
  %r = select i1 %top, i16 %f, i16 %s
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i16 [ %7, %loop ]
  ret i16 %result
}

define i8 @change_with_data_and_a_mask(i8 %start, i8 %byte) {
entry:
  %0 = freeze i8 %start
  %1 = lshr i8 %0, 0
  %2 = freeze i8 %byte
  %3 = lshr i8 %2, 0
  %4 = xor i8 %1, %3
  %5 = zext i8 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr @crc.table.change_with_data_and_a_mask, i64 %5
  %7 = load i8, ptr %6, align 1
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi i8 [ %start, %entry ], [ %r, %loop ]
  %d = phi i8 [ %byte, %entry ], [ %d.next, %loop ]
  %d.next = lshr i8 %d, 1
  %both = xor i8 %c, %d
  %low = and i8 %both, 1
  %mask = sub i8 0, %low
  %f = and i8 %mask, -116
  %s = lshr i8 %c, 1
  %r = xor i8 %s, %f
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i8 [ %7, %loop ]
  ret i8 %result
}

define i8 @keep_data_that_does_not_move(i8 %start, i8 %byte) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi i8 [ %start, %entry ], [ %r, %loop ]
  %d = phi i8 [ %byte, %entry ], [ %d.next, %loop ]
  %d.next = xor i8 %d, 1
  %both = xor i8 %c, %d
  %low = and i8 %both, 1
  %f = mul i8 %low, -116
  %s = lshr i8 %c, 1
  %r = xor i8 %s, %f
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i8 [ %r, %loop ]
  ret i8 %result
}

define i32 @keep_nine_trips(i32 %start, i8 %byte) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi i32 [ %start, %entry ], [ %r, %loop ]
  %low = and i32 %c, 1
  %clear = icmp eq i32 %low, 0
  %s = lshr i32 %c, 1
  %f = xor i32 %s, -306674912
  %r = select i1 %clear, i32 %s, i32 %f
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 9
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_two_bits_tested(i32 %start, i8 %byte) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi i32 [ %start, %entry ], [ %r, %loop ]
  %low = and i32 %c, 3
  %clear = icmp eq i32 %low, 0
  %s = lshr i32 %c, 1
  %f = xor i32 %s, -306674912
  %r = select i1 %clear, i32 %s, i32 %f
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_sum(i32 %start, i8 %byte) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi i32 [ %start, %entry ], [ %r, %loop ]
  %low = and i32 %c, 1
  %clear = icmp eq i32 %low, 0
  %s = lshr i32 %c, 1
  %g = xor i32 %s, 4
  %f = add i32 %g, -306674912
  %r = select i1 %clear, i32 %s, i32 %f
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_high_bit_tested(i32 %start, i8 %byte) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi i32 [ %start, %entry ], [ %r, %loop ]
  %low = and i32 %c, 16
  %clear = icmp eq i32 %low, 0
  %s = lshr i32 %c, 1
  %f = xor i32 %s, -306674912
  %r = select i1 %clear, i32 %s, i32 %f
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}
