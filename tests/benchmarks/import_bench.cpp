#include "core/base/files.h"
#include "core/cuesheet/any_file.h"
#include "tests/benchmarks/measures.h"

#include <QTemporaryDir>

namespace kamuro::bench {

void benchImport()
{
    const QTemporaryDir folder;
    const auto importing = [&](int rows) {
        const QStringList colors{"Red", "Green", "Blue", "Gold", "Silver"};
        const QStringList effects{"Peony", "Comet w/ Tail", "Willow", "Crossette"};
        QString text = QStringLiteral(
            "Ignition Event Time,Effect Name,Caliber,Position Name,Module Address,Pin Address\n");
        for (int row = 0; row < rows; ++row)
            text += QStringLiteral("%1,%2 %3,3\",Board %4,%5,%6\n")
                        .arg(row * 0.25)
                        .arg(colors[row % 5], effects[row % 4])
                        .arg(row % 32)
                        .arg(row / 32)
                        .arg(row % 32);
        const QString path = folder.filePath(QString::number(rows) + ".csv");
        if (!writeFile(path, text.toUtf8()))
            qFatal("The sheet could not be written");
        return [path, rows] {
            return millisecondsOf([&] {
                if (readAnyFile(path)->show()->cues.size() != rows)
                    qFatal("Rows were lost");
            });
        };
    };
    race("importing 50,000 rows over 5,000", importing(50'000), importing(5000));
}

} // namespace kamuro::bench
