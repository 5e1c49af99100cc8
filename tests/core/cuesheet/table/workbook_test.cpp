#include "core/cuesheet/any_file.h"
#include "core/cuesheet/table/cell_formats.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/sheets.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

namespace kamuro::test {

class WorkbookTest : public QObject {
    Q_OBJECT

    Program m_program;

    Result<KamuroFile> opened(const QList<std::pair<QByteArray, QByteArray>>& sheets)
    {
        writeWorkbook(m_program.file("a.xlsx"), sheets);
        return readAnyFile(m_program.file("a.xlsx"));
    }

private slots:
    void aWorkbookIsACueSheet()
    {
        QCOMPARE(numbersOfCues(*readAnyFile(fixture("sheets/sheet.xlsx"))->show(), &Shot::time), "5");
    }

    void timesAndDatesKeepTheirMeaning()
    {
        const Result<KamuroFile> file = opened(
            {{"Cues", rowOf({"Time", "Effect"}) +
                          rowOf({"<c s='2'><v>9.66435185185185E-4</v></c>", "Red, White Peony"}) +
                          rowOf({"<c s='1'><f>A2*2</f><v>0.00138888888888889</v></c>", "Gold Willow"})}});
        QCOMPARE(numbersOfCues(*file->show(), &Shot::time), "83.5 120");
        QCOMPARE(file->show()->cues[0].shot()->text, "Red, White Peony");
        QCOMPARE(cellText(46022.875, cellFormatOf(22, {})), "2025-12-31 21:00:00");
        QCOMPARE(cellText(2.5, cellFormatOf(165, R"(0.0" s";[Red]0)")), "2.5 s");
    }

    void theSheetWithTimesIsReadAndNamed()
    {
        const Result<KamuroFile> file =
            opened({{"Cover", rowOf({"Our show"})},
                    {"Cues", rowOf({"Time", "Effect"}) + rowOf({"4", "Red Peony"})}});
        QCOMPARE(file->show()->cues.size(), 1);
        KAMURO_SAYS(file->warnings.join(u' '), "“Cues” is read");
    }

    void whatUnpacksToTooMuchIsRefused()
    {
        KAMURO_SAYS(opened({{"A", QByteArray(201'000'000, ' ')}}).error().message, "unpacks to too much");
        KAMURO_SAYS(opened({{"A", QByteArray("<row><c r='XFD1'><v>1</v></c></row>").repeated(20'000)}})
                        .error()
                        .message,
                    "unpacks to too much");
        KAMURO_SAYS(opened({{"A", "<row>"}}).error().message, "taken for an Excel workbook, but is damaged");
    }

    void aNumberIsReadAsItsCellShowsIt()
    {
        QCOMPARE(cellText(123, cellFormatOf(164, R"(00\:00)")), "1:23");
        QCOMPARE(cellText(1.5, cellFormatOf(164, R"(0.0\ "min")")), "1.5 min");
        QCOMPARE(cellText(10.5 / 1440, cellFormatOf(20, {})), "0:10.500000");
    }

    void aMergedOrUnformattedCellKeepsItsTime()
    {
        const QByteArray rows =
            rowOf({"Time", "Effect"}) + rowOf({"<c s='2'><v>5.78703703703704E-5</v></c>", "Red Peony"}) +
            rowOf({"<c/>", "Gold Willow"}) + rowOf({"<c><v>9.66435185185185E-4</v></c>", "Red Peony"});
        QCOMPARE(numbersOfCues(*opened({{"A", rows + "<mergeCell ref='A2:A3'/>"}})->show(), &Shot::time),
                 "5 5 83.5");
        KAMURO_SAYS(opened({{"A", rows + rowOf({"<c><f>A2+1</f><v/></c>"})}}).error().message,
                    "without their values");
    }
};

const bool workbookTestAdded = addSuite<WorkbookTest>();

} // namespace kamuro::test

#include "workbook_test.moc"
